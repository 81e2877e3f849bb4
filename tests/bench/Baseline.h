#pragma once

#include "clay/Camera.h"
#include "mesh/Mesh.h"

// The usual way to shape a pot, written plainly and in single precision, to measure the product against.
namespace pottery::baseline
{

/// Moves every vertex within reach of a height, then recomputes the bounds and every normal from the triangles.
void step(Mesh& mesh, float height, float reach, float distance);

/// The distance to the nearest triangle along a ray, or infinity.
float pick(const Mesh& mesh, const Ray& ray);

} // namespace pottery::baseline
