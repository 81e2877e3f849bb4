#pragma once

#include <csignal>
#include <sys/resource.h>

/// While it lives, no file can grow past so many bytes.
class FullDisk
{
public:
    explicit FullDisk(rlim_t bytes = 100)
    {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tiny{bytes, m_usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }

private:
    rlimit m_usual{};
};
