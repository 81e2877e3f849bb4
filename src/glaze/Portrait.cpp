#include "glaze/Portrait.h"

#include "clay/Picking.h"
#include "mesh/Atlas.h"

namespace pottery
{
namespace
{

/// Looks down a little on a pot that stands near the bottom of a square picture and nearly fills it.
Camera cameraFor(const Section& section, int size)
{
    constexpr double tilt = 15 * pi / 180;
    const double height = std::ranges::max(section.points, {}, &Point::height).height;
    const double radius = widestRadius(section.points);
    const double foot = section.of(Part::OuterWall).front().radius;
    const double span = 1.08 * std::max(2 * radius, height + 2 * radius * std::sin(tilt));
    Camera camera{.up = {0, std::cos(tilt), -std::sin(tilt)}, .fieldOfView = 12, .viewport = Vec2{1, 1} * size};
    const Vec3 middle = Vec3{0, 0, foot} + camera.up * (0.47 * span);
    camera.position = middle - camera.forward() * (span / 2 / std::tan(camera.fieldOfView * pi / 360) - foot);
    return camera;
}

size_t nearestPoint(const Section& section, Point place)
{
    const auto distance = [&](Point point) { return dot(point - place, point - place); };
    return std::ranges::min_element(section.points, {}, distance) - section.points.begin();
}

} // namespace

QImage portrait(const Section& section, QColor colour, int size)
{
    const int fine = 2 * size;
    const Camera camera = cameraFor(section, fine);
    const Surface surface(section);
    const Vec3 light = unit(Vec3{-0.6, 0.6, 0.65});
    QImage image(fine, fine, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    for (int y = 0; y < fine; ++y) {
        for (int x = 0; x < fine; ++x) {
            const Ray ray = camera.rayThrough({x + 0.5, y + 0.5});
            const std::optional<Vec3> hit = pick(section.points, ray);
            if (!hit)
                continue;
            const double radius = std::max(1e-6, std::hypot(hit->x, hit->z));
            const Point flat = surface.normalAt(nearestPoint(section, {radius, hit->y}));
            const Vec3 normal{flat.radius * hit->x / radius, flat.height, flat.radius * hit->z / radius};
            const double shade = 0.4 + 0.65 * smoothstep(-0.5, 1, dot(normal, light));
            const double shine = 0.4 * smoothstep(0.96, 0.995, dot(normal, unit(light - ray.direction)));
            const auto lit = [&](int value) { return static_cast<int>(std::min(255.0, value * shade + 255 * shine)); };
            image.setPixel(x, y, qRgb(lit(colour.red()), lit(colour.green()), lit(colour.blue())));
        }
    }
    return image.scaled(size, size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace pottery
