#pragma once

#include <QtGlobal>

#include <limits>

/// What the PC's clock can be believed to say. Times are milliseconds since 1970.
namespace pottery::wallClock
{

/// 1 January 2025. An earlier time comes from a clock that has lost its battery.
inline constexpr qint64 earliest = 1'735'689'600'000;

/// A stamp after this was made by a clock that was ahead of the one that says `now`. Kiosks may differ by a day.
inline qint64 horizon(qint64 now)
{
    constexpr qint64 day = 86'400'000;
    return now < earliest ? std::numeric_limits<qint64>::max() : now + day;
}

} // namespace pottery::wallClock
