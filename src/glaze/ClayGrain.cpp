#include "glaze/ClayGrain.h"

#include "glaze/Noise.h"
#include "glaze/Rows.h"
#include "mesh/Lathe.h"

namespace pottery
{
namespace
{

constexpr int width = 384;
constexpr int height = 1024;

struct Texel {
    double relief;
    double tone;
    double wet;
};

/// `around` is a direction from the axis, so the pattern closes with no seam. `along` is about in millimetres.
Texel markAt(Vec3 around, double along)
{
    const auto streaks = [&](double perTurn, double spacing, double wander, std::uint32_t seed) {
        return noise(around * perTurn + Vec3{0, (along + wander) / spacing, 0}, seed);
    };
    // No hand is steady, so the rings wander up and down. That is what shows that the pot turns.
    const double wander = 3.2 * streaks(0.7, 42, 0, 1);
    const double rings = streaks(0.45, 6.5, wander, 2);
    const double slip = streaks(1.5, 15, wander, 3);
    const double lines = streaks(1.3, 1.7, wander, 4);
    const double scratches = streaks(4.5, 0.8, wander, 5);
    const double grog = smoothstep(0.72, 0.95, streaks(34, 1.0, 0, 6));
    const double smear = smoothstep(0.15, 0.75, slip + 0.35 * lines);
    return {.relief = 0.42 * rings + (0.06 * lines + 0.014 * scratches) * (1.15 - smear) + 0.04 * grog + 0.12 * slip,
            .tone = 0.5 * smear - 0.15 + 0.13 * lines + 0.1 * scratches + 0.16 * rings - 0.35 * grog,
            .wet = 0.75 * slip - 0.25 * rings + 0.25 * scratches};
}

uchar toByte(double signedValue)
{
    return static_cast<uchar>(std::clamp(128 + 127 * signedValue, 0.0, 255.0));
}

} // namespace

QImage throwingMarks()
{
    constexpr double rowSpacing = 0.45;
    constexpr double columnSpacing = 1.1;
    constexpr double slopeGain = 2.5;
    std::vector<Vec3> around(width);
    for (int x = 0; x < width; ++x)
        around[x] = directionAt(static_cast<double>(x) / width);
    std::vector<Texel> texels(size_t{width} * height);
    const auto at = [&](int x, int y) -> Texel& {
        return texels[std::clamp(y, 0, height - 1) * width + (x + width) % width];
    };
    forEachRow(height, [&](int y) {
        for (int x = 0; x < width; ++x)
            at(x, y) = markAt(around[x], y * rowSpacing);
    });

    QImage image(width, height, QImage::Format_RGBA8888);
    for (int y = 0; y < height; ++y) {
        uchar* out = image.scanLine(y);
        for (int x = 0; x < width; ++x) {
            *out++ = toByte(at(x, y).tone);
            *out++ = toByte(slopeGain * (at(x + 1, y).relief - at(x - 1, y).relief) / (2 * columnSpacing));
            *out++ = toByte(slopeGain * (at(x, y + 1).relief - at(x, y - 1).relief) / (2 * rowSpacing));
            *out++ = toByte(at(x, y).wet);
        }
    }
    return image;
}

} // namespace pottery
