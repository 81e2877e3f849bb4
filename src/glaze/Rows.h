#pragma once

#include <QtConcurrent/QtConcurrentMap>

#include <numeric>
#include <vector>

namespace pottery
{

/// A thread sets this if its work must leave the other cores to the screen.
inline thread_local bool keepsToOneCore = false;

/// Calls `work` with each number below `rows`, on all cores, and returns when all are done.
inline void forEachRow(int rows, const std::function<void(int)>& work)
{
    std::vector<int> numbers(rows);
    std::iota(numbers.begin(), numbers.end(), 0);
    if (keepsToOneCore)
        std::ranges::for_each(numbers, work);
    else
        QtConcurrent::blockingMap(numbers, work);
}

} // namespace pottery
