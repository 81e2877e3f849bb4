#pragma once

#include "mesh/Body.h"
#include "mesh/Polyline.h"

namespace pottery
{

/// A limb's path in space, as it was drawn and as it follows this body.
Path pathOf(const Limb& limb, const Body& body);

/// The limb that has a path, whose first point is at `limb.from`, and whose last is at `limb.to` if there is one.
Limb following(Limb limb, std::span<const Vec3> path, const Body& body);

/// Half of a limb's thickness, and half of its width.
Vec2 halfSizeOf(const Limb& limb);

/// The middle of a limb, as clay would lie. It leaves the wall steeply, keeps clear of the pot and above `table`, and
/// bends no tighter than its thickness allows. Its first step, and its last if it comes back, are its roots.
Path spineOf(const Limb& limb, const Body& body, double table, int mostSteps);

} // namespace pottery
