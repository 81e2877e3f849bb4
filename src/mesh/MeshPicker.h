#pragma once

#include "clay/Camera.h"
#include "mesh/Mesh.h"

#include <optional>

namespace pottery
{

/// Finds what a ray meets on a mesh that is not round.
class MeshPicker
{
public:
    explicit MeshPicker(Mesh mesh);

    struct Hit {
        Vec3 position;
        Vec2 uv;
    };
    [[nodiscard]] std::optional<Hit> pick(const Ray& ray) const;
    /// What lies under a finger or, if it lands just outside the silhouette, at the nearest edge.
    [[nodiscard]] std::optional<Hit> pickNear(const Camera& camera, Vec2 pixel) const;

private:
    /// Triangles that follow each other lie together, so a ball round each run of them rules most out.
    static constexpr size_t run = 3 * 32;
    struct Ball {
        Vec3 middle;
        double radius = 0;
    };

    Mesh m_mesh;
    std::vector<Ball> m_balls;
};

} // namespace pottery
