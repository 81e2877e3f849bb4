#include "faults/Disk.h"

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

bool disk::refuses()
{
    const long call = calls++;
    if (call == killsAt)
        raise(SIGKILL);
    if (call < failsFrom || call >= failsUntil)
        return false;
    errno = ENOSPC;
    return true;
}

namespace
{

/// Pipes and sockets are no part of the disk.
bool refusesToWrite(int handle)
{
    struct stat file = {};
    return handle > STDERR_FILENO && fstat(handle, &file) == 0 && S_ISREG(file.st_mode) && disk::refuses();
}

} // namespace

// These take the place of the C library's, for Qt and SQLite too. FailingFlush has fsync.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's names are reserved ones
extern "C" {

ssize_t write(int handle, const void* bytes, size_t size)
{
    return refusesToWrite(handle) ? -1 : syscall(SYS_write, handle, bytes, size);
}

ssize_t pwrite64(int handle, const void* bytes, size_t size, off64_t place)
{
    return refusesToWrite(handle) ? -1 : syscall(SYS_pwrite64, handle, bytes, size, place);
}

int fdatasync(int handle)
{
    return disk::refuses() ? -1 : static_cast<int>(syscall(SYS_fdatasync, handle));
}

int ftruncate64(int handle, off64_t size) noexcept
{
    return disk::refuses() ? -1 : static_cast<int>(syscall(SYS_ftruncate, handle, size));
}

int mkdir(const char* path, mode_t mode) noexcept
{
    return disk::refuses() ? -1 : mkdirat(AT_FDCWD, path, mode);
}

int rename(const char* from, const char* to) noexcept
{
    return disk::refuses() ? -1 : static_cast<int>(syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0));
}

int linkat(int fromFolder, const char* from, int toFolder, const char* to, int flags) noexcept
{
    return disk::refuses() ? -1 : static_cast<int>(syscall(SYS_linkat, fromFolder, from, toFolder, to, flags));
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
