#pragma once

#include "clay/Vec.h"

#include <span>
#include <vector>

namespace pottery
{

using Path = std::vector<Vec3>;

double lengthOf(std::span<const Vec3> path);

/// The place at a distance from the start. Past either end it is that end.
Vec3 placeAlong(std::span<const Vec3> path, double distance);

/// The same path in so many even steps.
Path resampled(std::span<const Vec3> path, int steps);

/// Draws each point but the ends toward its neighbours, so many times.
void smooth(Path& path, int passes);

/// A cubic Bézier curve in so many steps.
Path curveThrough(Vec3 from, Vec3 leaving, Vec3 arriving, Vec3 to, int steps = 24);

} // namespace pottery
