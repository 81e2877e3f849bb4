#include "glaze/Grain.h"

#include "clay/Noise.h"
#include "mesh/Lathe.h"

namespace pottery
{
namespace
{

/// Fills a circle of texels from values that stand evenly around it, the last of which repeats the first.
template <class Ease>
void spread(std::span<const float> knots, float phase, std::span<float> out, Ease ease)
{
    const int cells = static_cast<int>(knots.size()) - 1;
    const float step = static_cast<float>(cells) / static_cast<float>(out.size());
    for (size_t x = 0; x < out.size(); ++x) {
        const float place = phase + (static_cast<float>(static_cast<int>(x)) + 0.5F) * step;
        const int cell = static_cast<int>(place);
        const float* knot = &knots[cell & (cells - 1)];
        out[x] = blend(knot[0], knot[1], ease(place - static_cast<float>(cell)));
    }
}

} // namespace

Grain::Grain(const Sheet& sheet, double width, double length, std::uint32_t seed)
    : m_sheet(sheet), m_width(width), m_length(length), m_seed(seed), m_row(sheet.width())
{
}

const float* Grain::line(int level, int number)
{
    Line& kept = m_lines[2 * (level & 1) + (number & 1)];
    if (kept.level == level && kept.number == number)
        return kept.values.data();
    kept.level = level;
    kept.number = number;
    kept.values.resize(m_sheet.width());
    std::vector<float> knots((1 << level) + 1);
    for (int i = 0; i < 1 << level; ++i)
        knots[i] = static_cast<float>(static_cast<std::int32_t>(hash(i, number, level, m_seed))) * 0x1p-31F;
    knots.back() = knots.front();
    // Each line is shifted by chance, or the features would stand in a visible grid.
    const auto phase = static_cast<float>(fraction(hash(-1, number, level, m_seed)));
    spread(knots, phase, kept.values, [](float t) { return t * t * (3 - 2 * t); });
    return kept.values.data();
}

const float* Grain::row(int y)
{
    constexpr double finestLevel = 11.999;
    const Sheet::Row& circle = m_sheet.row(y);
    // A circle holds a whole number of features, so two counts are blended to keep their size as the radius changes.
    const double level = std::clamp(std::log2(2 * pi * circle.point.radius / m_width + 1e-9), 0.0, finestLevel);
    const double place = circle.arc / m_length;
    const int coarse = static_cast<int>(level);
    const int before = static_cast<int>(place);
    const double finer = level - coarse;
    const double onward = smoothstep(0, 1, place - before);
    // Blending would lower the contrast. Features finer than a texel should lose it, as if averaged.
    const auto power = [](double t) { return t * t + (1 - t) * (1 - t); };
    const double resolved = std::min(1.0, m_width / circle.texelWidth) * std::min(1.0, m_length / circle.spacing);
    const double gain = std::sqrt(resolved / (power(finer) * power(onward)));

    const std::array lines{line(coarse, before), line(coarse, before + 1), line(coarse + 1, before),
                           line(coarse + 1, before + 1)};
    const auto weight = [&](double a, double b) { return static_cast<float>(gain * a * b); };
    const std::array weights{weight(1 - finer, 1 - onward), weight(1 - finer, onward), weight(finer, 1 - onward),
                             weight(finer, onward)};
    for (size_t x = 0; x < m_row.size(); ++x) {
        m_row[x] =
            weights[0] * lines[0][x] + weights[1] * lines[1][x] + weights[2] * lines[2][x] + weights[3] * lines[3][x];
    }
    return m_row.data();
}

Cloud::Cloud(const Sheet& sheet, double width, double length, std::uint32_t seed)
    : m_sheet(sheet), m_width(width), m_length(length), m_seed(seed), m_row(sheet.width())
{
}

const float* Cloud::row(int y)
{
    constexpr int cells = 64;
    static const auto directions = [] {
        std::array<Vec3, cells> result;
        for (int i = 0; i < cells; ++i)
            result[i] = directionAt(static_cast<double>(i) / cells);
        return result;
    }();
    const Sheet::Row& circle = m_sheet.row(y);
    std::array<float, cells + 1> knots{};
    for (int i = 0; i < cells; ++i) {
        const Vec3 at = directions[i] * (circle.point.radius / m_width) + Vec3{0.3, circle.arc / m_length, 0.6};
        const Vec3 tilted{at.x + 0.5 * at.y, at.y - 0.5 * at.z, at.z + 0.5 * at.x}; // hides the lattice
        knots[i] = static_cast<float>(noise(at, m_seed) + 0.5 * noise(tilted * 1.9, m_seed + 1));
    }
    knots.back() = knots.front();
    spread(knots, 0, m_row, [](float t) { return t; });
    return m_row.data();
}

} // namespace pottery
