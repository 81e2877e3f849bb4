#pragma once

#include <atomic>

/// Every call by which this program changes a file is counted, and can be made to fail.
namespace disk
{

inline std::atomic<long> calls = 0;
/// The numbers of the first call that fails, and of the first after it that works again.
inline std::atomic<long> failsFrom = 0;
inline std::atomic<long> failsUntil = 0;
/// The program is killed in place of this call, which is as good as at any moment since the one before.
inline std::atomic<long> killsAt = -1;

/// Counts a call. If it is to fail, errno says that the disk is full.
bool refuses();

} // namespace disk
