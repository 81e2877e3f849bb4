#include "bench/Baseline.h"

#include <limits>

namespace pottery::baseline
{
namespace
{

using Floats = std::array<float, 3>;

Floats minus(const Floats& a, const Floats& b)
{
    return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}

Floats cross(const Floats& a, const Floats& b)
{
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

float dot(const Floats& a, const Floats& b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

} // namespace

void step(Mesh& mesh, float height, float reach, float distance)
{
    Floats lowest = mesh.vertices.front().position;
    Floats highest = lowest;
    for (Vertex& vertex : mesh.vertices) {
        Floats& p = vertex.position;
        if (const float effect = 1 - std::abs(p[1] - height) / reach; effect > 0) {
            const float radius = std::sqrt(p[0] * p[0] + p[2] * p[2]);
            const float scale = radius > 0 ? 1 + distance * effect / radius : 1;
            p = {p[0] * scale, p[1], p[2] * scale};
        }
        for (size_t axis = 0; axis < 3; ++axis) {
            lowest[axis] = std::min(lowest[axis], p[axis]);
            highest[axis] = std::max(highest[axis], p[axis]);
        }
        vertex.normal = {};
    }
    mesh.lowest = toVec3(lowest);
    mesh.highest = toVec3(highest);

    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        Vertex& a = mesh.vertices[mesh.indices[i]];
        Vertex& b = mesh.vertices[mesh.indices[i + 1]];
        Vertex& c = mesh.vertices[mesh.indices[i + 2]];
        const Floats face = cross(minus(b.position, a.position), minus(c.position, a.position));
        for (Vertex* corner : {&a, &b, &c})
            corner->normal = {corner->normal[0] + face[0], corner->normal[1] + face[1], corner->normal[2] + face[2]};
    }
    for (Vertex& vertex : mesh.vertices) {
        const float scale = 1 / std::sqrt(dot(vertex.normal, vertex.normal));
        vertex.normal = {vertex.normal[0] * scale, vertex.normal[1] * scale, vertex.normal[2] * scale};
    }
}

float pick(const Mesh& mesh, const Ray& ray)
{
    const Floats origin = toFloats(ray.origin);
    const Floats direction = toFloats(ray.direction);
    float nearest = std::numeric_limits<float>::infinity();
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const Floats& a = mesh.vertices[mesh.indices[i]].position;
        const Floats ab = minus(mesh.vertices[mesh.indices[i + 1]].position, a);
        const Floats ac = minus(mesh.vertices[mesh.indices[i + 2]].position, a);
        const Floats p = cross(direction, ac);
        const float scale = 1 / dot(ab, p);
        const float u = dot(minus(origin, a), p) * scale;
        if (!(u >= 0 && u <= 1))
            continue;
        const Floats q = cross(minus(origin, a), ab);
        const float v = dot(direction, q) * scale;
        if (const float distance = dot(ac, q) * scale; v >= 0 && u + v <= 1 && distance > 0)
            nearest = std::min(nearest, distance);
    }
    return nearest;
}

} // namespace pottery::baseline
