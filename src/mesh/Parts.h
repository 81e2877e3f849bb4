#pragma once

#include "mesh/PartShape.h"

namespace pottery
{

/// A limb's first copy, in at most about `mostSteps` rings. It stays above the height `table`.
PartShape shapeOf(const Limb& limb, const Body& body, double table, int mostSteps);

/// The foot at `feet.turn`. Its sole is level, `feet.length` under the base.
PartShape shapeOf(const Feet& feet, const Body& body);

/// The lid, as it sits on the mouth.
PartShape shapeOf(const Lid& lid, const Body& body);

} // namespace pottery
