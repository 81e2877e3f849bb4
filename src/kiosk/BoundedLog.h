#pragma once

#include <chrono>

namespace pottery
{

/// While this lives, only so many warnings are logged in each period, and long ones are cut. A fault that came with
/// every frame would otherwise fill a disk. There can be one at a time.
class BoundedLog
{
public:
    static constexpr int longestLine = 1000;

    explicit BoundedLog(int mostLines = 300, std::chrono::milliseconds period = std::chrono::hours(1));
    BoundedLog(const BoundedLog&) = delete;
    BoundedLog& operator=(const BoundedLog&) = delete;
    ~BoundedLog();
};

} // namespace pottery
