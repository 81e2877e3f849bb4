#include "glaze/Sweep.h"

namespace pottery
{
namespace
{

/// How far behind the pot it leaves the table, and the radius of its curve.
constexpr double level = 0.9;
constexpr double bend = 1.9;

/// In radians, from the table.
double slopeAt(Vec2 flat)
{
    return std::clamp((-flat.y - level) / bend, 0.0, pi / 2);
}

} // namespace

std::optional<Vec2> sweepMetBy(const Ray& ray)
{
    const Vec3 way = ray.direction;
    if (const Vec3 met = ray.at(-ray.origin.y / std::min(way.y, -1e-9)); way.y < 0 && met.z > -level)
        return Vec2{met.x, met.z};
    if (way.z > -1e-6)
        return std::nullopt;
    if (const Vec3 met = ray.at(-(level + bend + ray.origin.z) / way.z); met.y > bend)
        return Vec2{met.x, -level - bend * pi / 2 - (met.y - bend)};
    const Vec2 from{ray.origin.z + level, ray.origin.y - bend};
    const Vec2 along{way.z, way.y};
    const double half = dot(from, along) / dot(along, along);
    const double far =
        std::sqrt(std::max(0.0, half * half + (bend * bend - dot(from, from)) / dot(along, along))) - half;
    const Vec2 met = from + along * far;
    return Vec2{ray.at(far).x, -level - bend * std::atan2(-met.x, -met.y)};
}

Vec3 placeOnSweep(Vec2 flat)
{
    const double slope = slopeAt(flat);
    return {flat.x, bend * (1 - std::cos(slope)) + std::max(0.0, -flat.y - level - bend * pi / 2),
            std::max(flat.y, -level) - bend * std::sin(slope)};
}

Vec3 sweepNormalAt(Vec2 flat)
{
    return {0, std::cos(slopeAt(flat)), std::sin(slopeAt(flat))};
}

} // namespace pottery
