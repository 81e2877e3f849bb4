#include "mesh/MeshPicker.h"

#include "clay/Picking.h"

namespace pottery
{

MeshPicker::MeshPicker(Mesh mesh) : m_mesh(std::move(mesh))
{
    for (size_t first = 0; first < m_mesh.indices.size(); first += run) {
        const auto indices = std::span(m_mesh.indices).subspan(first, std::min(run, m_mesh.indices.size() - first));
        Ball& ball = m_balls.emplace_back(Ball{toVec3(m_mesh.vertices[indices[indices.size() / 2]].position)});
        for (const std::uint32_t index : indices)
            ball.radius = std::max(ball.radius, length(toVec3(m_mesh.vertices[index].position) - ball.middle));
    }
}

std::optional<MeshPicker::Hit> MeshPicker::pick(const Ray& ray) const
{
    constexpr double slack = 1e-7; // so that no ray slips between two triangles
    std::optional<Hit> hit;
    double nearest = INFINITY;
    for (size_t ball = 0; ball < m_balls.size(); ++ball) {
        if (length(cross(m_balls[ball].middle - ray.origin, ray.direction)) > m_balls[ball].radius)
            continue;
        for (size_t i = ball * run; i < std::min((ball + 1) * run, m_mesh.indices.size()); i += 3) {
            const auto corner = [&](size_t which) -> const Vertex& {
                return m_mesh.vertices[m_mesh.indices[i + which]];
            };
            const Vec3 first = toVec3(corner(1).position) - toVec3(corner(0).position);
            const Vec3 second = toVec3(corner(2).position) - toVec3(corner(0).position);
            const Vec3 offset = ray.origin - toVec3(corner(0).position);
            const double facing = dot(first, cross(ray.direction, second));
            if (facing <= 0)
                continue;
            const double b = dot(offset, cross(ray.direction, second)) / facing;
            const double c = dot(ray.direction, cross(offset, first)) / facing;
            const double distance = dot(second, cross(offset, first)) / facing;
            if (b < -slack || c < -slack || b + c > 1 + slack || distance <= 0 || distance >= nearest)
                continue;
            const auto uvOf = [&](size_t which) { return Vec2{corner(which).uv[0], corner(which).uv[1]}; };
            nearest = distance;
            hit = {ray.at(distance), uvOf(0) * (1 - b - c) + uvOf(1) * b + uvOf(2) * c};
        }
    }
    return hit;
}

std::optional<MeshPicker::Hit> MeshPicker::pickNear(const Camera& camera, Vec2 pixel) const
{
    std::optional<Hit> last;
    const auto picker = [&](const Ray& ray) -> std::optional<Vec3> {
        const std::optional<Hit> hit = pick(ray);
        last = hit ? hit : last;
        return hit ? std::optional(hit->position) : std::nullopt;
    };
    pottery::pickNear(picker, camera, pixel);
    return last;
}

} // namespace pottery
