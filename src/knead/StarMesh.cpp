#include "knead/StarMesh.h"

namespace pottery
{
namespace
{

constexpr size_t patchIndices = 36;

/// How far along the ray it meets the front of a triangle.
std::optional<double> meet(const Ray& ray, Vec3 a, Vec3 b, Vec3 c)
{
    a = a - ray.origin;
    b = b - ray.origin;
    c = c - ray.origin;
    // Two triangles compute exactly opposite values for the edge that they share, so no ray slips between them.
    if (dot(cross(a, b), ray.direction) > 0 || dot(cross(b, c), ray.direction) > 0 ||
        dot(cross(c, a), ray.direction) > 0)
        return std::nullopt;
    const Vec3 normal = cross(b - a, c - a);
    const double distance = dot(normal, a) / dot(normal, ray.direction);
    return distance > 0 ? std::optional(distance) : std::nullopt;
}

} // namespace

StarMesh::StarMesh(Mesh convex)
    : m_mesh(std::move(convex)), m_places(m_mesh.vertices.size()), m_normals(m_mesh.vertices.size())
{
    for (const Vertex& vertex : m_mesh.vertices)
        m_directions.push_back(unit(toVec3(vertex.position)));
    const std::span<const std::uint32_t> indices = m_mesh.indices;
    for (size_t i = 0; i < indices.size(); i += 3) {
        m_unitVolumes.push_back(
            dot(m_directions[indices[i]], cross(m_directions[indices[i + 1]], m_directions[indices[i + 2]])) / 6);
    }
    for (size_t first = 0; first < indices.size(); first += patchIndices) {
        const auto corners = indices.subspan(first, std::min(patchIndices, indices.size() - first));
        Patch patch{.axis = m_directions[corners[corners.size() / 2]]};
        for (const std::uint32_t corner : corners)
            patch.spread = std::max(patch.spread, length(m_directions[corner] - patch.axis));
        m_patches.push_back(patch);
    }
}

double StarMesh::volumeWith(std::span<const double> radii) const
{
    double volume = 0;
    const std::uint32_t* corner = m_mesh.indices.data();
    for (const double unitVolume : m_unitVolumes) {
        volume += unitVolume * radii[corner[0]] * radii[corner[1]] * radii[corner[2]];
        corner += 3;
    }
    return volume;
}

void StarMesh::place(std::span<const double> radii, double centreHeight, double squash)
{
    const double narrowing = std::sqrt(squash);
    m_stretch = {1 / narrowing, squash, 1 / narrowing};
    m_unstretch = {narrowing, 1 / squash, narrowing};
    m_centre = {0, centreHeight, 0};
    for (size_t i = 0; i < radii.size(); ++i) {
        m_places[i] = m_centre + m_directions[i] * radii[i];
        m_normals[i] = {};
    }
    for (size_t i = 0; i < m_mesh.indices.size(); i += 6) {
        const std::uint32_t* pair = &m_mesh.indices[i];
        const std::array corners{pair[0], pair[1], pair[2], pair[5]};
        const Vec3 normal =
            cross(m_places[corners[2]] - m_places[corners[0]], m_places[corners[3]] - m_places[corners[1]]);
        for (const std::uint32_t corner : corners)
            m_normals[corner] = m_normals[corner] + normal;
    }
    for (size_t i = 0; i < radii.size(); ++i) {
        m_mesh.vertices[i].position = toFloats(stretched(m_places[i], m_stretch));
        m_mesh.vertices[i].normal = toFloats(unit(stretched(m_normals[i], m_unstretch)));
    }
    m_reach = std::ranges::max(radii);
    m_mesh.lowest = stretched(m_centre - Vec3{1, 1, 1} * m_reach, m_stretch);
    m_mesh.highest = stretched(m_centre + Vec3{1, 1, 1} * m_reach, m_stretch);
}

std::optional<StarMesh::Hit> StarMesh::pick(const Ray& seen) const
{
    const Ray ray{stretched(seen.origin, m_unstretch), unit(stretched(seen.direction, m_unstretch))};
    // A hit lies in the plane through the ray and the centre, and in the directions where the ray is within reach.
    const Vec3 toRay = ray.at(dot(m_centre - ray.origin, ray.direction)) - m_centre;
    const Vec3 across = cross(ray.direction, toRay);
    const double scale = length(toRay);
    const double leastToward = scale * scale / m_reach;
    std::optional<Hit> hit;
    double nearest = INFINITY;
    for (size_t patch = 0; patch < m_patches.size(); ++patch) {
        const auto [axis, spread] = m_patches[patch];
        if (std::abs(dot(axis, across)) > spread * scale || dot(axis, toRay) + spread * scale < leastToward)
            continue;
        const size_t end = std::min((patch + 1) * patchIndices, m_mesh.indices.size());
        for (size_t i = patch * patchIndices; i < end; i += 3) {
            const std::uint32_t* corner = &m_mesh.indices[i];
            const auto distance = meet(ray, m_places[corner[0]], m_places[corner[1]], m_places[corner[2]]);
            if (distance && *distance < nearest) {
                nearest = *distance;
                hit = Hit{stretched(ray.at(nearest), m_stretch), corner[0]};
            }
        }
    }
    return hit;
}

} // namespace pottery
