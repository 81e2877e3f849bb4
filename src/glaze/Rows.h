#pragma once

#include <QtConcurrent/QtConcurrentMap>

#include <numeric>
#include <vector>

namespace pottery
{

/// Calls `work` with each number below `rows`, on all cores, and returns when all are done.
inline void forEachRow(int rows, const std::function<void(int)>& work)
{
    std::vector<int> numbers(rows);
    std::iota(numbers.begin(), numbers.end(), 0);
    QtConcurrent::blockingMap(numbers, work);
}

} // namespace pottery
