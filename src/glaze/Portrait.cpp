#include "glaze/Portrait.h"

#include "clay/Camera.h"
#include "glaze/Encoded.h"
#include "glaze/StudioLights.h"
#include "mesh/PotMesh.h"

#include <QPolygonF>

namespace pottery
{
namespace
{

/// Looks down a little on a pot that stands near the bottom of a square picture and nearly fills it.
Camera cameraFor(const Form& form, int size)
{
    const double radius = widestRadius(form.fullOutline());
    const double tilt = (radius > 0.7 * form.height() ? 26 : 15) * pi / 180;
    const double foot = form.outline.front().radius;
    const double tallness =
        form.height() +
        (foot + std::max(form.outline.back().radius, form.fullOutline().back().radius)) * std::sin(tilt);
    const double span = 1.07 * std::max({2 * radius, tallness, form.height() / 2 + 2 * radius * std::sin(tilt)});
    Camera camera{.up = {0, std::cos(tilt), -std::sin(tilt)}, .fieldOfView = 12, .viewport = Vec2{1, 1} * size};
    const Vec3 middle = Vec3{0, 0, foot} + camera.up * (0.48 * span);
    camera.position = middle - camera.forward() * (span / 2 / std::tan(camera.fieldOfView * pi / 360) - foot);
    return camera;
}

/// Around the vertices that are no higher than `top`.
QRectF boundsOf(const Mesh& mesh, const Camera& camera, double top = INFINITY)
{
    QPolygonF places;
    for (const Vertex& vertex : mesh.vertices) {
        if (const Vec2 place = camera.project(toVec3(vertex.position)); vertex.position[1] <= top)
            places.append({place.x, place.y});
    }
    return places.boundingRect();
}

Rgb sampled(const QImage& map, Vec2 uv)
{
    const int width = map.width();
    const double x = std::clamp(uv.x, 0.0, 1.0) * width + width - 0.5;
    const double y = std::clamp(uv.y * map.height() - 0.5, 0.0, map.height() - 1.001);
    const int left = static_cast<int>(x);
    const int top = static_cast<int>(y);
    const auto along = [&](int line) {
        const auto* row = reinterpret_cast<const Rgba8*>(map.constScanLine(line));
        return blend(unpacked(row[left % width]), unpacked(row[(left + 1) % width]), static_cast<float>(x - left));
    };
    return blend(along(top), along(top + 1), static_cast<float>(y - top));
}

/// The surface's normal with the normal map's slopes.
Vec3 roughened(const Maps& maps, Vec2 uv, Vec3 normal)
{
    const Rgb slope = sampled(maps.normal, uv);
    const Vec3 around = tangentAt(uv, normal);
    return unit(around * (slope.red - 0.5) + cross(normal, around) * (slope.green - 0.5) + normal * (slope.blue - 0.5));
}

/// A likeness of the studio's softbox and strip light.
QRgb lit(const Maps& maps, Vec2 uv, Vec3 normal, Vec3 toEye)
{
    const Rgb finish = sampled(maps.finish, uv);
    const Vec3 mirrored = normal * (2 * dot(normal, toEye)) - toEye;
    const auto towards = [](Vec3 a, Vec3 b) { return static_cast<float>(dot(a, b)); };
    const float blur = 0.012F + 0.35F * finish.green * finish.green;
    const float lights = 0.5F * ramp(0.945F - blur, 0.945F + blur, towards(mirrored, keyLight)) +
                         0.25F * ramp(0.98F - blur, 0.98F + blur, towards(mirrored, stripLight));
    const float shine = (lights + 0.3F * ramp(0.55F, 0, towards(normal, toEye))) * (1 - finish.green) * finish.red;
    const float shade = (0.56F + 0.5F * ramp(-0.5F, 1, towards(normal, keyLight))) * std::sqrt(finish.red);
    const Rgba8 colour = packed(blend(sampled(maps.colour, uv) * shade, {1, 0.98F, 0.95F}, shine));
    return qRgb(colour.red, colour.green, colour.blue);
}

} // namespace

Portrait portraitOf(const Pot& pot, const Maps& maps, int size)
{
    const int fine = 2 * size;
    const bool isLarge = size > 500;
    const Camera camera = cameraFor(pot.form, fine);
    const Mesh mesh =
        meshOf(pot, isLarge ? MeshOptions{.segments = 192} : MeshOptions{.segments = 64, .tolerance = 0.25});

    QImage image(fine, fine, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    std::vector<float> nearest(static_cast<size_t>(fine) * fine, INFINITY);
    const auto side = [](Vec2 a, Vec2 b, Vec2 c) { return (b.y - a.y) * (c.x - a.x) - (b.x - a.x) * (c.y - a.y); };
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const std::array corners{mesh.vertices[mesh.indices[i]], mesh.vertices[mesh.indices[i + 1]],
                                 mesh.vertices[mesh.indices[i + 2]]};
        const Vec2 a = camera.project(toVec3(corners[0].position));
        const Vec2 b = camera.project(toVec3(corners[1].position));
        const Vec2 c = camera.project(toVec3(corners[2].position));
        const double area = side(a, b, c);
        if (!(area > 0))
            continue;
        const auto pixel = [&](double place) { return static_cast<int>(std::clamp(place, 0.0, fine - 1.0)); };
        for (int y = pixel(std::min({a.y, b.y, c.y})); y <= pixel(std::max({a.y, b.y, c.y})); ++y) {
            for (int x = pixel(std::min({a.x, b.x, c.x})); x <= pixel(std::max({a.x, b.x, c.x})); ++x) {
                const Vec2 at{x + 0.5, y + 0.5};
                const std::array weights{side(b, c, at) / area, side(c, a, at) / area, side(a, b, at) / area};
                if (std::ranges::min(weights) < -1e-9)
                    continue;
                Vec3 place;
                Vec3 normal;
                Vec2 uv;
                for (size_t k = 0; k < 3; ++k) {
                    place = place + toVec3(corners[k].position) * weights[k];
                    normal = normal + toVec3(corners[k].normal) * weights[k];
                    uv = uv + Vec2{corners[k].uv[0], corners[k].uv[1]} * weights[k];
                }
                float& depth = nearest[static_cast<size_t>(y) * fine + x];
                if (const double distance = length(camera.position - place); distance < depth) {
                    depth = static_cast<float>(distance);
                    normal = isLarge ? roughened(maps, uv, unit(normal)) : unit(normal);
                    image.setPixel(x, y, lit(maps, uv, normal, (camera.position - place) * (1 / distance)));
                }
            }
        }
    }
    const Camera plain = cameraFor(pot.form, size);
    return {image.scaled(size, size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), boundsOf(mesh, plain),
            boundsOf(mesh, plain, 0)};
}

QImage portrait(const Pot& pot, int size, PaintCache* cache)
{
    return portraitOf(pot, mapsOf(pot, std::clamp(5 * size / 2, 128, 1024), {}, cache), size).image;
}

QByteArray thumbnailOf(const Pot& pot, PaintCache* cache)
{
    constexpr int size = 280;
    return encoded(portrait(pot, size, cache), "png");
}

} // namespace pottery
