#include "mesh/PotMesh.h"

#include "mesh/Atlas.h"
#include "mesh/PrintRings.h"

namespace pottery
{
namespace
{

std::vector<Ring> ringsWithin(const Section& section, const MeshOptions& options)
{
    for (double tolerance = options.tolerance;; tolerance *= 1.3) {
        if (std::vector<Ring> rings = potRings(section, tolerance); rings.size() <= options.mostRings)
            return rings;
    }
}

} // namespace

const Mesh& PotMeshBuilder::build(const Pot& pot, const Section& section, const MeshOptions& options)
{
    m_lathe.turn(options.isForPrinting ? printRings(pot.form, section) : ringsWithin(section, options),
                 options.segments);
    return m_lathe.mesh();
}

Mesh meshOf(const Pot& pot, const MeshOptions& options)
{
    return PotMeshBuilder().build(pot, pot.form.section(), options);
}

Vec3 tangentAt(Vec2 uv, Vec3 normal)
{
    const bool isOnDisc = uv.y < atlas::stripEdges.front() - 0.01;
    const Vec3 along = isOnDisc ? Vec3{1, 0, 0} : directionAt(uv.x + 0.25);
    const Vec3 level = along - normal * dot(along, normal);
    return length(level) > 1e-3 ? unit(level) : Vec3{0, 1, 0};
}

} // namespace pottery
