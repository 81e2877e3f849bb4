#pragma once

#include "clay/Vec.h"

#include <span>
#include <vector>

namespace pottery
{

/// The outer wall from foot to rim, one point a layer. Heights start at 0 and strictly rise.
using Outline = std::vector<Point>;

Outline cylinder(double radius, double height, int layers);

/// The same polyline, with points added so that none is more than a `layers`th of the height above the last.
Outline layered(const Outline& outline, int layers);

Outline scaled(Outline outline, double factor);

/// The radius of a rising polyline at a height. Beyond its ends, the radius there.
double radiusAt(std::span<const Point> rising, double height);

double widestRadius(std::span<const Point> points);

/// The smallest radius that the hollow must pass through. A bottom that only tapers does not count.
double neckRadius(const Outline& outline);

/// The volume, in millilitres, that a polyline sweeps between itself and the axis. Falling stretches count negative.
double sweptVolume(std::span<const Point> points);

} // namespace pottery
