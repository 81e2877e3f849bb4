#pragma once

#include <atomic>
#include <cerrno>
#include <functional>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/// While it lives, every fsync in this program ends as `outcome` says: 0 or an errno.
class FailingFlush
{
public:
    explicit FailingFlush(std::function<int(bool isFolder)> outcome) : m_outcome(std::move(outcome)) { current = this; }
    FailingFlush(const FailingFlush&) = delete;
    FailingFlush& operator=(const FailingFlush&) = delete;
    ~FailingFlush() { current = nullptr; }

    static int flush(int handle)
    {
        struct stat file = {};
        fstat(handle, &file);
        const FailingFlush* failing = current;
        errno = failing != nullptr ? failing->m_outcome(S_ISDIR(file.st_mode)) : 0;
        return errno != 0 ? -1 : static_cast<int>(syscall(SYS_fsync, handle));
    }

private:
    static inline std::atomic<const FailingFlush*> current = nullptr;
    std::function<int(bool)> m_outcome;
};
