#pragma once

#include "clay/Vec.h"

#include <cstdint>

namespace pottery
{

/// Well-mixed bits from a lattice point. Integer arithmetic alone, so it is the same on every machine.
inline std::uint32_t hash(std::int32_t x, std::int32_t y, std::int32_t z, std::uint32_t seed)
{
    std::uint32_t h = seed * 0x9e3779b9U + static_cast<std::uint32_t>(x) * 0x8da6b343U +
                      static_cast<std::uint32_t>(y) * 0xd8163841U + static_cast<std::uint32_t>(z) * 0xcb1ab31fU;
    h = (h ^ (h >> 15)) * 0x2c1b3c6dU;
    h = (h ^ (h >> 12)) * 0x297a2d39U;
    return h ^ (h >> 15);
}

/// From 0 up to, but not including, 1.
inline double fraction(std::uint32_t bits)
{
    return bits * 0x1p-32;
}

/// Numbers from 0 up to 1 that follow from a seed alone. The standard library's distributions differ between machines.
class Dice
{
public:
    explicit Dice(std::uint32_t seed) : m_seed(seed) {}

    double operator()() { return fraction(hash(m_throws++, 0, 0, m_seed)); }

private:
    std::uint32_t m_seed;
    std::int32_t m_throws = 0;
};

inline std::int32_t cellOf(double x)
{
    const auto truncated = static_cast<std::int32_t>(x);
    return truncated - (x < truncated ? 1 : 0);
}

/// Smooth noise from -1 to 1, with features about 1 apart.
inline double noise(Vec3 at, std::uint32_t seed)
{
    const std::int32_t x = cellOf(at.x);
    const std::int32_t y = cellOf(at.y);
    const std::int32_t z = cellOf(at.z);
    const auto ease = [](double t) { return t * t * (3 - 2 * t); };
    const Vec3 t{ease(at.x - x), ease(at.y - y), ease(at.z - z)};
    const auto edge = [&](int dy, int dz) {
        return mix(fraction(hash(x, y + dy, z + dz, seed)), fraction(hash(x + 1, y + dy, z + dz, seed)), t.x);
    };
    return 2 * mix(mix(edge(0, 0), edge(1, 0), t.y), mix(edge(0, 1), edge(1, 1), t.y), t.z) - 1;
}

} // namespace pottery
