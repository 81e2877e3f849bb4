#include "glaze/Texels.h"

#include "clay/Noise.h"

namespace pottery
{
namespace
{

QColor outerWallColourOf(const QImage& map)
{
    constexpr int samples = 200;
    Rgb mean;
    for (int i = 0; i < samples; ++i) {
        const double v = atlas::stripV(Part::OuterWall, 0.15 + 0.8 * i / samples);
        const auto* row = reinterpret_cast<const Rgba8*>(map.constScanLine(static_cast<int>(v * map.width())));
        mean = blend(mean, unpacked(row[i * 97 % map.width()]), 1.0F / static_cast<float>(i + 1));
    }
    return QColor::fromRgbF(mean.red, mean.green, mean.blue);
}

constexpr int rippleSide = 256;

/// The slope of a glaze's surface, in steps of the normal map, over a tile that repeats. It breaks each highlight's
/// edge.
const std::vector<std::array<int, 2>>& ripples()
{
    static const auto tile = [] {
        std::vector<std::array<int, 2>> slopes;
        const auto slopeAt = [](double x, double y, std::uint32_t seed) {
            const auto at = [&](double across, double up) {
                return 3.2 * noise({across / 31, up / 31, 0}, seed) + 2.6 * noise({across / 9, up / 9, 0}, seed + 2);
            };
            const auto row = [&](double up) { return mix(at(x, up), at(x - rippleSide, up), x / rippleSide); };
            return static_cast<int>(std::lround(1.3 * mix(row(y), row(y - rippleSide), y / rippleSide)));
        };
        for (int y = 0; y < rippleSide; ++y) {
            for (int x = 0; x < rippleSide; ++x)
                slopes.push_back({slopeAt(x, y, 1), slopeAt(x, y, 2)});
        }
        return slopes;
    }();
    return tile;
}

std::uint8_t nudged(std::uint8_t value, int by)
{
    return static_cast<std::uint8_t>(std::clamp(value + by, 0, 255));
}

} // namespace

Texels::Texels(Maps maps, Roughness wanted)
    : colour(std::move(maps.colour)),
      roughness(wanted.inItsOwnMap ? colour.size() : QSize(), QImage::Format_Grayscale8),
      normal(std::move(maps.normal)), uncrazed(std::move(maps.uncrazed)), outerWallColour(outerWallColourOf(colour))
{
    for (int y = 0; y < colour.height(); ++y) {
        const auto* finishes = reinterpret_cast<const Rgba8*>(maps.finish.constScanLine(y));
        auto* normals = reinterpret_cast<Rgba8*>(normal.scanLine(y));
        const auto* slopes = &ripples()[static_cast<size_t>(y % rippleSide) * rippleSide];
        for (int x = 0, width = colour.width(); x < width; ++x) {
            normals[x].red = nudged(normals[x].red, slopes[x % rippleSide][0]);
            normals[x].green = nudged(normals[x].green, slopes[x % rippleSide][1]);
            normals[x].alpha = finishes[x].red;
        }
        if (wanted.inColour) {
            auto* colours = reinterpret_cast<Rgba8*>(colour.scanLine(y));
            for (int x = 0, width = colour.width(); x < width; ++x)
                colours[x].alpha = finishes[x].green;
        }
        if (wanted.inItsOwnMap)
            std::transform(finishes, finishes + colour.width(), roughness.scanLine(y), std::mem_fn(&Rgba8::green));
    }
    crazed.reserve(uncrazed.size());
    auto* normals = reinterpret_cast<Rgba8*>(normal.bits());
    for (Maps::Uncrazed& texel : uncrazed) {
        crazed.push_back(reinterpret_cast<const Rgba8*>(colour.constBits())[texel.texel]);
        texel.colour.alpha = crazed.back().alpha;
        std::uint8_t& outward = normals[texel.texel].blue;
        outward = std::min(outward, nudged(255, (crazed.back().green - texel.colour.green) / 2));
    }
}

void Texels::craze(double share)
{
    auto* colours = reinterpret_cast<Rgba8*>(colour.bits());
    for (size_t i = 0; i < uncrazed.size(); ++i)
        colours[uncrazed[i].texel] = uncrazed[i].when >= share * 256 ? uncrazed[i].colour : crazed[i];
}

} // namespace pottery
