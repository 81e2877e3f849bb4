#include "clay/Picking.h"

#include <array>
#include <limits>

namespace pottery
{
namespace
{

constexpr double never = std::numeric_limits<double>::infinity();

/// A ray as a surface of revolution sees it. At distance s, its squared radius is a s² + 2 b s + c.
struct AxialRay {
    double a;
    double b;
    double c;
    double height;
    double climb;
};

/// The nearest distance beyond `start` at which the ray meets the cone that one segment sweeps.
double meet(const AxialRay& ray, Point from, Point to, double start)
{
    const Point along = to - from;
    const double rise = ray.height - from.height;
    // On the cone, radius * along.height = m + n s. Squared, that also holds for a flat ring.
    const double m = from.radius * along.height + rise * along.radius;
    const double n = ray.climb * along.radius;
    const double k = along.height * along.height;
    const double a = k * ray.a - n * n;
    const double b = k * ray.b - m * n;
    const double c = k * ray.c - m * m;
    // b² - a c, with the terms that cancel left out, so that it is exactly zero for a flat ring.
    const double discriminant =
        k * (k * (ray.b * ray.b - ray.a * ray.c) + ray.a * m * m - 2 * ray.b * m * n + ray.c * n * n);
    if (discriminant < 0)
        return never;

    const double q = -(b + std::copysign(std::sqrt(discriminant), b));
    double nearest = never;
    for (const double s : {q / a, c / q}) {
        if (!(s > start && s < nearest) || (m + n * s) * along.height < -1e-9)
            continue; // behind the camera, or on the cone's mirror image
        const Point hit{std::sqrt(std::max(0.0, (ray.a * s + 2 * ray.b) * s + ray.c)), ray.height + ray.climb * s};
        const double share = dot(hit - from, along);
        if (share >= -1e-9 && share <= dot(along, along) + 1e-9)
            nearest = s;
    }
    return nearest;
}

} // namespace

std::optional<Vec3> pick(std::span<const Point> profile, const Ray& ray)
{
    const Vec3 d = ray.direction;
    // Measuring from the ray's nearest approach to the wheel's centre keeps the squares small and precise.
    const double shift = -dot(ray.origin, d);
    const Vec3 o = ray.at(shift);
    const AxialRay axial{d.x * d.x + d.z * d.z, o.x * d.x + o.z * d.z, o.x * o.x + o.z * o.z, o.y, d.y};

    // Only the heights that the ray crosses while within the widest radius can be hit.
    double widest = 0;
    for (const Point point : profile)
        widest = std::max(widest, point.radius);
    double lowest = -never;
    double highest = never;
    if (axial.a > 1e-9) {
        const double discriminant = axial.b * axial.b - axial.a * (axial.c - widest * widest);
        if (discriminant < 0)
            return std::nullopt;
        const double middle = o.y - d.y * axial.b / axial.a;
        const double half = std::abs(d.y) * std::sqrt(discriminant) / axial.a + 1e-6;
        lowest = middle - half;
        highest = middle + half;
    }

    double nearest = never;
    for (size_t i = 1; i < profile.size(); ++i) {
        const auto [low, high] = std::minmax(profile[i - 1].height, profile[i].height);
        if (high >= lowest && low <= highest)
            nearest = std::min(nearest, meet(axial, profile[i - 1], profile[i], -shift));
    }
    if (nearest == never)
        return std::nullopt;
    return o + d * nearest;
}

std::optional<Vec3> pickNear(const Picker& picker, const Camera& camera, Vec2 pixel)
{
    if (const auto hit = picker(camera.rayThrough(pixel)))
        return hit;

    constexpr double diagonal = std::numbers::sqrt2 / 2;
    constexpr std::array<Vec2, 8> directions{{{1, 0},
                                              {-1, 0},
                                              {0, 1},
                                              {0, -1},
                                              {diagonal, diagonal},
                                              {-diagonal, diagonal},
                                              {diagonal, -diagonal},
                                              {-diagonal, -diagonal}}};
    constexpr int rings = 4;
    const double margin = fingerMargin(camera);
    for (int ring = 1; ring <= rings; ++ring) {
        for (const Vec2 direction : directions) {
            Vec2 inside = pixel + direction * (margin * ring / rings);
            std::optional<Vec3> hit = picker(camera.rayThrough(inside));
            if (!hit)
                continue;
            for (Vec2 outside = pixel; length(inside - outside) > 0.25;) {
                const Vec2 middle = mix(inside, outside, 0.5);
                const auto nearer = picker(camera.rayThrough(middle));
                (nearer ? inside : outside) = middle;
                hit = nearer ? nearer : hit;
            }
            return hit;
        }
    }
    return std::nullopt;
}

} // namespace pottery
