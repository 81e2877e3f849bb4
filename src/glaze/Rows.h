#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <vector>

namespace pottery
{

/// A thread sets this if its work must leave the other cores to the screen.
inline thread_local bool keepsToOneCore = false;

/// Calls `work` with each number below `rows`, on all cores, and returns when all are done. Qt Concurrent would do, but
/// ThreadSanitizer cannot see its locks.
inline void forEachRow(int rows, const std::function<void(int)>& work)
{
    std::atomic<int> next = 0;
    const auto takeRows = [&] {
        for (int row = next++; row < rows; row = next++)
            work(row);
    };
    const int cores = keepsToOneCore ? 1 : static_cast<int>(std::thread::hardware_concurrency());
    std::vector<std::future<void>> helpers;
    for (int core = 1; core < std::min(cores, rows); ++core)
        helpers.push_back(std::async(std::launch::async, takeRows));
    takeRows();
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace pottery
