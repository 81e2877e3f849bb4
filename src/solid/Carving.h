#pragma once

#include "glaze/Relief.h"
#include "mesh/Mesh.h"

namespace pottery
{

/// A round shell with its triangles split where the relief needs it, and moved in and out by a share of that.
Mesh carved(const Mesh& shell, const SurfaceGrid& grid, const Relief& relief, double share = 1);

} // namespace pottery
