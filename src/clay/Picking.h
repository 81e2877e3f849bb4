#pragma once

#include "clay/Camera.h"

#include <functional>
#include <optional>
#include <span>

namespace pottery
{

/// Where a ray first meets the surface that a profile sweeps around the axis.
std::optional<Vec3> pick(std::span<const Point> profile, const Ray& ray);

/// How many pixels outside the silhouette a finger still counts as on the clay: about half a fingertip.
inline double fingerMargin(const Camera& camera)
{
    return 0.035 * std::min(camera.viewport.x, camera.viewport.y);
}

using Picker = std::function<std::optional<Vec3>(const Ray&)>;

/// What lies under a finger or, if it lands just outside the silhouette, at the nearest edge.
std::optional<Vec3> pickNear(const Picker& picker, const Camera& camera, Vec2 pixel);

} // namespace pottery
