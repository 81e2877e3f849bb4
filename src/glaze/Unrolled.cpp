#include "glaze/Unrolled.h"

#include "glaze/Designs.h"
#include "glaze/Maps.h"
#include "mesh/Vessel.h"

namespace pottery
{
namespace
{

constexpr int unrolledWidth = 1100;
constexpr int unrolledDisc = 420;

Vec2 texelOf(double along, double turn)
{
    const Part part = allParts.at(std::min(static_cast<size_t>(along), allParts.size() - 1));
    const double share = along - static_cast<int>(part);
    if (!atlas::isDisc(part))
        return {wrapped(turn), atlas::stripV(part, share)};
    const double sine = std::sin(2 * pi * turn);
    const double cosine = std::cos(2 * pi * turn);
    return part == Part::OuterBase ? atlas::baseCentre + Vec2{-sine, -cosine} * (share * atlas::discRadius)
                                   : atlas::floorCentre + Vec2{-sine, cosine} * ((1 - share) * atlas::discRadius);
}

/// `place` gives the texture coordinate for shares of the picture, from its top left, or nothing where it is clear.
QImage laidFlat(const Maps& maps, QSize size, const std::function<std::optional<Vec2>(Vec2)>& place)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const int side = maps.colour.width();
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const std::optional<Vec2> uv = place({(x + 0.5) / size.width(), (y + 0.5) / size.height()});
            if (!uv)
                continue;
            const QPoint texel(std::clamp(static_cast<int>(uv->x * side), 0, side - 1),
                               std::clamp(static_cast<int>(uv->y * side), 0, maps.colour.height() - 1));
            // A raking light, without which carving under one glaze would not show.
            const QRgb slope = maps.normal.pixel(texel);
            const double light = std::clamp(1 + (0.6 * (128 - qRed(slope)) + qGreen(slope) - 128) / 130, 0.3, 1.5) *
                                 (0.4 + 0.6 * qRed(maps.finish.pixel(texel)) / 255);
            const QRgb colour = maps.colour.pixel(texel);
            const auto lit = [&](int channel) { return std::min(255, static_cast<int>(channel * light)); };
            image.setPixel(x, y, qRgb(lit(qRed(colour)), lit(qGreen(colour)), lit(qBlue(colour))));
        }
    }
    return image;
}

} // namespace

Unrolled unrolled(const Pot& pot)
{
    constexpr double turns = 1.25;
    const Maps maps = mapsOf(pot, 1024);
    const Surface surface(pot.form.section());
    const auto wall = [&](double foot, double way) {
        const double top = surface.arcOf(2.5);
        const double tallness =
            std::abs(top - surface.arcOf(foot)) / (turns * 1.6 * pi * widestRadius(pot.form.outline));
        const QSize size(unrolledWidth, static_cast<int>(unrolledWidth * std::clamp(tallness, 0.1, 0.5)));
        return laidFlat(maps, size, [&](Vec2 at) {
            return texelOf(std::clamp(surface.alongAt(mix(top, surface.arcOf(foot), at.y)), 1.0, 3.9999),
                           way * turns * (at.x - 0.5) + (1 + way) / 4);
        });
    };
    const auto disc = [&](double centre, double edge, double way) {
        return laidFlat(maps, {unrolledDisc, unrolledDisc}, [&](Vec2 at) -> std::optional<Vec2> {
            const Vec2 off = at * 2 - Vec2{1, 1};
            if (length(off) >= 1)
                return {};
            return texelOf(surface.alongAt(mix(surface.arcOf(centre), surface.arcOf(edge), length(off))),
                           std::atan2(-off.x, way * off.y) / (2 * pi));
        });
    };
    Unrolled all{.outside = wall(1, 1),
                 .inside = wall(4, -1),
                 .base = disc(0, 1, 1),
                 .floor = disc(5, opennessOf(surface.section()) == Openness::Closed ? 4 : 2.5, -1)};
    if (const Vessel vessel(pot); !vessel.parts.empty()) {
        const double used = vessel.parts.back().tile.y;
        all.parts =
            laidFlat(maps, {std::max(1, static_cast<int>(used * unrolledWidth)), unrolledWidth / 4}, [&](Vec2 at) {
                return Vec2{used * at.x, atlas::partV(1 - at.y)};
            });
    }
    return all;
}

} // namespace pottery
