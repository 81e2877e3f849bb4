#pragma once

#include "clay/Vec.h"

#include <span>
#include <vector>

namespace pottery
{

/// The outer wall from foot to rim, one point a layer. Heights start at 0 and strictly rise. A full outline may go on
/// from its highest point along the top of a turned rim, which only falls, and runs either outward or inward.
using Outline = std::vector<Point>;

/// A full outline up to its highest point.
std::span<const Point> bodyOf(const Outline& full);
double heightOf(const Outline& full);
/// The rest, as offsets from that point.
std::vector<Point> turnedRimOf(const Outline& full);

Outline cylinder(double radius, double height, int layers);

/// The same polyline, with points added so that none is more than a `layers`th of the height above the last.
Outline layered(const Outline& outline, int layers);

Outline scaled(Outline outline, double factor);

/// The radius of a rising polyline at a height. Beyond its ends, the radius there.
double radiusAt(std::span<const Point> rising, double height);

/// The point of a polyline that is nearest to another.
Point nearestOn(std::span<const Point> polyline, Point point);

double widestRadius(std::span<const Point> points);

/// The smallest radius that the hollow must pass through. A bottom that only tapers does not count.
double neckRadius(const Outline& outline);

/// The volume, in millilitres, that a polyline sweeps between itself and the axis. Falling stretches count negative.
double sweptVolume(std::span<const Point> points);

} // namespace pottery
