#pragma once

#include "clay/Camera.h"
#include "mesh/Mesh.h"

#include <optional>
#include <span>

namespace pottery
{

/// A closed mesh whose vertices move only along their own lines from one centre. While every radius is positive, it can
/// neither cross itself nor turn inside out.
class StarMesh
{
public:
    /// `convex` surrounds the origin, and is made of quads: pairs of triangles a b c and a c d.
    explicit StarMesh(Mesh convex);

    [[nodiscard]] std::span<const Vec3> directions() const { return m_directions; }
    /// What the mesh would enclose with these radii.
    [[nodiscard]] double volumeWith(std::span<const double> radii) const;

    /// Moves the vertices, about a centre on the axis, and brings normals and bounds up to date.
    void place(std::span<const double> radii, double centreHeight);
    void setUv(size_t vertex, std::array<float, 2> uv) { m_mesh.vertices[vertex].uv = uv; }
    [[nodiscard]] const Mesh& mesh() const { return m_mesh; }
    [[nodiscard]] Vec3 centre() const { return m_centre; }

    struct Hit {
        Vec3 place;
        /// A corner of the triangle that was hit.
        size_t vertex = 0;
    };
    [[nodiscard]] std::optional<Hit> pick(const Ray& ray) const;

private:
    /// A run of triangles, and a cone from the centre that holds them however they move.
    struct Patch {
        Vec3 axis;
        double spread = 0;
    };

    Mesh m_mesh;
    Vec3 m_centre;
    std::vector<Vec3> m_directions;
    /// For each triangle, the volume between it and the centre when its radii are 1.
    std::vector<double> m_unitVolumes;
    std::vector<Patch> m_patches;
    std::vector<Vec3> m_places;
    std::vector<Vec3> m_normals;
};

} // namespace pottery
