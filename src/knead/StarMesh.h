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

    /// Moves the vertices, about a centre on the axis, and brings normals and bounds up to date. All heights are then
    /// scaled by `squash`, and the widths so that the volume stays.
    void place(std::span<const double> radii, double centreHeight, double squash = 1);
    void setUv(size_t vertex, std::array<float, 2> uv) { m_mesh.vertices[vertex].uv = uv; }
    [[nodiscard]] const Mesh& mesh() const { return m_mesh; }
    [[nodiscard]] Vec3 centre() const { return stretched(m_centre, m_stretch); }
    /// The direction in which a place would lie from the centre if the mesh were not squashed.
    [[nodiscard]] Vec3 directionOf(Vec3 place) const { return unit(stretched(place, m_unstretch) - m_centre); }

    struct Hit {
        Vec3 place;
        /// A corner of the triangle that was hit.
        size_t vertex = 0;
    };
    [[nodiscard]] std::optional<Hit> pick(const Ray& seen) const;

private:
    /// A run of triangles, and a cone from the centre that holds them however they move.
    struct Patch {
        Vec3 axis;
        double spread = 0;
    };

    static Vec3 stretched(Vec3 v, Vec3 by) { return {v.x * by.x, v.y * by.y, v.z * by.z}; }

    Mesh m_mesh;
    Vec3 m_stretch{1, 1, 1};
    Vec3 m_unstretch{1, 1, 1};
    /// These and all below are as before squashing.
    double m_reach = 0;
    Vec3 m_centre;
    std::vector<Vec3> m_directions;
    /// For each triangle, the volume between it and the centre when its radii are 1.
    std::vector<double> m_unitVolumes;
    std::vector<Patch> m_patches;
    std::vector<Vec3> m_places;
    std::vector<Vec3> m_normals;
};

} // namespace pottery
