#include "scene/Texels.h"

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
        const auto* row = reinterpret_cast<const Rgba8*>(map.constScanLine(static_cast<int>(v * map.height())));
        mean = blend(mean, unpacked(row[i * 97 % map.width()]), 1.0F / static_cast<float>(i + 1));
    }
    return QColor::fromRgbF(mean.red, mean.green, mean.blue);
}

} // namespace

QByteArray Texels::bytesOf(const QImage& image)
{
    return QByteArrayView(image.constBits(), image.sizeInBytes()).toByteArray();
}

Texels Texels::takeFrom(Maps& maps)
{
    Texels texels{.size = maps.colour.size(),
                  .uncrazed = std::move(maps.uncrazed),
                  .outerWallColour = outerWallColourOf(maps.colour)};
    texels.finish = bytesOf(std::exchange(maps.finish, {}));
    texels.normal = bytesOf(std::exchange(maps.normal, {}));
    texels.colour = bytesOf(maps.colour);
    const auto* finish = reinterpret_cast<const Rgba8*>(texels.finish.constData());
    for (Rgba8& normal : std::span(reinterpret_cast<Rgba8*>(texels.normal.data()), texels.normal.size() / 4))
        normal.alpha = (finish++)->red;
    return texels;
}

QByteArray Texels::crazedBy(double share) const
{
    QByteArray bytes = colour;
    for (const Maps::Uncrazed& texel : uncrazed) {
        if (texel.when >= share * 256)
            reinterpret_cast<Rgba8*>(bytes.data())[texel.texel] = texel.colour;
    }
    return bytes;
}

} // namespace pottery
