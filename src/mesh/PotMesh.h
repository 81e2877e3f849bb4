#pragma once

#include "clay/Pot.h"
#include "mesh/PotRings.h"

namespace pottery
{

struct MeshOptions {
    int segments = ClaySettings{}.segments;
    /// How far, in millimetres, the mesh may stray from the section. It is raised until `mostRings` are enough.
    double tolerance = screenTolerance;
    size_t mostRings = SIZE_MAX;
    /// One closed shell with no texture. It has a tolerance of its own.
    bool isForPrinting = false;
};

/// The one way from a pot to its triangles. Those who use it know only the Mesh, so a dent or a handle is added here
/// and nowhere else. A builder that is kept reuses its buffers, as the wet pot on the wheel needs.
class PotMeshBuilder
{
public:
    /// `section` is the form's, or one on the way to it.
    const Mesh& build(const Pot& pot, const Section& section, const MeshOptions& options);

private:
    Lathe m_lathe;
};

Mesh meshOf(const Pot& pot, const MeshOptions& options = {});

/// The direction along the surface in which the texture's u grows.
Vec3 tangentAt(Vec2 uv, Vec3 normal);

} // namespace pottery
