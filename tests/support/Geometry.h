#pragma once

#include "clay/Camera.h"
#include "clay/Pot.h"
#include "mesh/Mesh.h"

#include <optional>

// Plain, slow ways to check the product's quick ones.
namespace pottery
{

double distanceTo(std::span<const Point> polyline, Point point);

/// What is wrong with a form's wall, or nothing: a crossing, a thin place, or clay outside the outline's box.
std::string wallFault(const Form& form);

/// What keeps a mesh from being one closed, outward-facing shell with no hole, once equal positions are welded.
/// With `mayHaveHoles` it may have handles, but must still be one piece.
std::string shellFault(const Mesh& mesh, bool mayHaveHoles = false);

/// The same for the mesh that an STL is made from, which must not cross itself either.
std::string printMeshFault(const Form& form);

/// In millilitres and square millimetres.
double volumeOf(const Mesh& mesh);
double areaOf(const Mesh& mesh);

/// One ray against every triangle.
std::optional<Vec3> pickTriangles(const Mesh& mesh, const Ray& ray);

Mesh meshOf(const Form& form, int segments = ClaySettings{}.segments);

/// A camera that looks at a place on the axis. Angles are degrees.
Camera orbit(double aim, double distance, double tilt, double swing = 0, double roll = 0);

} // namespace pottery
