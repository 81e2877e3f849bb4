#pragma once

#include "clay/Camera.h"

#include <optional>

namespace pottery
{

/// The sweep of paper lies under the pot, and curves up behind it. All lengths here are in radii of the pot, from under
/// its foot. A place on the paper is given as if that lay flat: x to the right, and y toward the camera.

/// Empty for a ray that goes up and away from it.
std::optional<Vec2> sweepMetBy(const Ray& ray);
Vec3 placeOnSweep(Vec2 flat);
Vec3 sweepNormalAt(Vec2 flat);

} // namespace pottery
