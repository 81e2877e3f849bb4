#pragma once

#include "glaze/Maps.h"
#include "mesh/Mesh.h"

namespace pottery
{

/// A pot's mesh as hands and a kiln would have left it: leaning, a little oval, and with the ridges of throwing. Coarse
/// clay strays the most, by about 2 % of its size.
/// One that is not seen close, as in a thumbnail, only swells and sags.
Mesh outOfTrue(Mesh mesh, const Pot& pot, bool isSeenClose = true);

/// Rolls and drips of glaze stand out from the wall, and chips bite into it. The normal map already has their slopes.
/// Nothing bites half way through a wall of `wall` millimetres.
void emboss(Mesh& mesh, const Maps& maps, double wall);

} // namespace pottery
