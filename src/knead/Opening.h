#pragma once

#include "clay/Section.h"

namespace pottery
{

/// The radius, in millimetres, of a ball of so many millilitres.
inline double ballRadiusOf(double volume)
{
    return std::cbrt(volume * 1000 * 3 / (4 * pi));
}

/// The mound that the wheel centres a lump into. The lump's mesh and the pot's both take this shape, which hides the
/// change from one to the other. Lengths are about in radii of the ball of the same volume.
namespace dome
{

inline constexpr double centreHeight = 0.45;

/// The distance from the centre to the surface, in a direction whose upward part is `rise`.
double radiusToward(double rise);

} // namespace dome

/// The clay of a pot on its way from the dome, at 0, to the pot itself, at 1. A well opens, and then the wall rises.
Section opening(const Section& pot, double share);

} // namespace pottery
