#include "system/System.h"

#include <QFile>

#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>
#ifdef POTTERY_HAS_SYSTEMD
#include <systemd/sd-daemon.h>
#endif

namespace pottery::os
{

void flushFolder(const QString& path)
{
    if (const int folder = open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); folder >= 0) {
        fsync(folder); // some network file systems refuse, and the file is written all the same
        close(folder);
    }
}

void startAgain(const QString& program, const QStringList& arguments)
{
    QByteArrayList words{QFile::encodeName(program)};
    for (const QString& argument : arguments)
        words.append(QFile::encodeName(argument));
    std::vector<char*> pointers;
    for (QByteArray& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    execv(pointers.front(), pointers.data()); // the process keeps its id, so a service manager sees no exit
}

void returnFreeMemory()
{
#ifdef __GLIBC__
    // Left to itself, it raises both figures once it has seen a large block, and then keeps such blocks when freed.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 2 << 20);
    malloc_trim(0);
#endif
}

void tellServiceManager([[maybe_unused]] const char* state)
{
#ifdef POTTERY_HAS_SYSTEMD
    sd_notify(0, state);
#endif
}

} // namespace pottery::os
