#pragma once

#include "clay/Glaze.h"
#include "glaze/Vectorise.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace pottery
{

constexpr Rgb rgb(std::uint32_t hex)
{
    return {static_cast<float>(hex >> 16) / 255, static_cast<float>(hex >> 8 & 255) / 255,
            static_cast<float>(hex & 255) / 255};
}

inline float blend(float a, float b, float share)
{
    return a + (b - a) * share;
}

inline Rgb blend(Rgb a, Rgb b, float share)
{
    return {blend(a.red, b.red, share), blend(a.green, b.green, share), blend(a.blue, b.blue, share)};
}

/// As if rust had soaked into it.
inline Rgb stained(Rgb colour, float amount)
{
    return {colour.red * (1 - 0.22F * amount), colour.green * (1 - 0.36F * amount), colour.blue * (1 - 0.52F * amount)};
}

/// Clamps to between 0 and 1. It has no branch, which noise would make the processor guess wrong half the time.
inline float unitClamp(float x)
{
    return 0.5F * (std::abs(x) - std::abs(x - 1) + 1);
}

/// smoothstep for the inner loops.
inline float ramp(float from, float to, float x)
{
    const float t = unitClamp((x - from) * (1 / (to - from)));
    return t * t * (3 - 2 * t);
}

/// A row of colours, with each channel in a row of its own so that loops over them vectorise.
class Colours
{
public:
    explicit Colours(size_t count) : m_red(count), m_green(count), m_blue(count) {}

    [[nodiscard]] size_t size() const { return m_red.size(); }
    [[nodiscard]] Rgb operator[](size_t x) const { return {m_red[x], m_green[x], m_blue[x]}; }

    void set(size_t x, Rgb colour)
    {
        m_red[x] = colour.red;
        m_green[x] = colour.green;
        m_blue[x] = colour.blue;
    }

    void tint(size_t x, Rgb colour, float share) { set(x, blend((*this)[x], colour, share)); }

private:
    std::vector<float> m_red;
    std::vector<float> m_green;
    std::vector<float> m_blue;
};

/// A texel as a texture stores it.
struct Rgba8 {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;
};

inline std::uint8_t toByte(float x)
{
    return static_cast<std::uint8_t>(static_cast<int>(unitClamp(x) * 255 + 0.49F));
}

inline Rgba8 packed(Rgb colour)
{
    return {toByte(colour.red), toByte(colour.green), toByte(colour.blue)};
}

inline Rgb unpacked(Rgba8 texel)
{
    return Rgb{static_cast<float>(texel.red), static_cast<float>(texel.green), static_cast<float>(texel.blue)} *
           (1.0F / 255);
}

} // namespace pottery
