#pragma once

#include "clay/WetClay.h"

namespace pottery
{

/// Where a finger is, in millimetres, as the visitor sees the pot.
struct FingerPlace {
    /// To the right of the axis, or to its left if negative.
    double across = 0;
    double height = 0;

    /// The pot turns, so both sides are one.
    [[nodiscard]] Point point() const { return {std::abs(across), height}; }
};

inline FingerPlace between(FingerPlace a, FingerPlace b, double share)
{
    return {mix(a.across, b.across, share), mix(a.height, b.height, share)};
}

inline double distanceBetween(FingerPlace a, FingerPlace b)
{
    return std::hypot(b.across - a.across, b.height - a.height);
}

struct FingerMove {
    int finger = 0;
    FingerPlace to;
};

/// Why the clay did not follow the last move.
enum class Resistance { None, ThinWall, Widest, Narrowest, Tallest, Lowest };

/// What one kind of tool does to the clay during a stroke. The calls are those of `Stroke`.
class Technique
{
public:
    virtual ~Technique() = default;

    virtual void hold(WetClay& clay, int finger, FingerPlace place) = 0;
    virtual Resistance move(WetClay& clay, std::span<const FingerMove> moves) = 0;
    virtual void lift(WetClay& clay, int finger) = 0;
};

} // namespace pottery
