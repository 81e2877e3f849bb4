#pragma once

#include "clay/Vec.h"

#include <array>
#include <cstdint>
#include <vector>

namespace pottery
{

/// The layout that the renderer takes as it is.
struct alignas(32) Vertex {
    std::array<float, 3> position{};
    std::array<float, 3> normal{};
    std::array<float, 2> uv{};
};

inline Vec3 toVec3(const std::array<float, 3>& v)
{
    return {v[0], v[1], v[2]};
}

inline std::array<float, 3> toFloats(Vec3 v)
{
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

struct Mesh {
    std::vector<Vertex> vertices;
    /// Three for each triangle, anticlockwise from outside.
    std::vector<std::uint32_t> indices;
    /// Opposite corners of a box around every vertex.
    Vec3 lowest;
    Vec3 highest;

    void fitBox()
    {
        lowest = highest = toVec3(vertices.front().position);
        for (const Vertex& vertex : vertices) {
            const Vec3 at = toVec3(vertex.position);
            lowest = {std::min(lowest.x, at.x), std::min(lowest.y, at.y), std::min(lowest.z, at.z)};
            highest = {std::max(highest.x, at.x), std::max(highest.y, at.y), std::max(highest.z, at.z)};
        }
    }

    /// Moves it so that it stands on y = 0.
    void standOnTable()
    {
        fitBox();
        for (Vertex& vertex : vertices)
            vertex.position[1] -= static_cast<float>(lowest.y);
        fitBox();
    }
};

} // namespace pottery
