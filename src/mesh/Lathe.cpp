#include "mesh/Lathe.h"

#include <bit>

namespace pottery
{
namespace
{

using Kind = Ring::Kind;
using Floats = std::array<float, sizeof(Vertex) / sizeof(float)>;

std::uint32_t vertexCount(Kind kind, int segments)
{
    return kind == Kind::Centre ? 1 : segments + (kind == Kind::Strip ? 1 : 0);
}

/// One multiply and one add for each float, which compilers turn into vector instructions.
Vertex* place(std::span<const Vertex> unitRing, Vertex scale, Vertex shift, Vertex* out)
{
    const auto by = std::bit_cast<Floats>(scale);
    const auto plus = std::bit_cast<Floats>(shift);
    for (const Vertex& unitVertex : unitRing) {
        auto floats = std::bit_cast<Floats>(unitVertex);
        for (size_t i = 0; i < floats.size(); ++i)
            floats[i] = floats[i] * by[i] + plus[i];
        *out++ = std::bit_cast<Vertex>(floats);
    }
    return out;
}

} // namespace

void Lathe::turn(std::span<const Ring> rings, int segments)
{
    if (segments != m_segments || !std::ranges::equal(rings, m_kinds, {}, &Ring::kind))
        prepare(rings, segments);

    Vertex* out = m_mesh.vertices.data();
    double widest = 0;
    double lowest = rings.front().point.height;
    double highest = lowest;
    for (const Ring& ring : rings) {
        const auto uvRadius = static_cast<float>(ring.uvRadius);
        const bool isStrip = ring.kind == Kind::Strip;
        const Vertex scale{toFloats({ring.point.radius, 0, ring.point.radius}),
                           toFloats({ring.normal.radius, 0, ring.normal.radius}),
                           {isStrip ? 1 : std::abs(uvRadius), uvRadius}};
        const Vertex shift{toFloats({0, ring.point.height, 0}),
                           toFloats({0, ring.normal.height, 0}),
                           {static_cast<float>(ring.uv.x), static_cast<float>(ring.uv.y)}};
        const std::span<const Vertex> unitRing = isStrip ? m_unitStrip : m_unitDisc;
        out = place(unitRing.first(vertexCount(ring.kind, segments)), scale, shift, out);
        widest = std::max(widest, ring.point.radius);
        lowest = std::min(lowest, ring.point.height);
        highest = std::max(highest, ring.point.height);
    }
    m_mesh.lowest = {-widest, lowest, -widest};
    m_mesh.highest = {widest, highest, widest};
}

void Lathe::prepare(std::span<const Ring> rings, int segments)
{
    if (segments != m_segments) {
        m_segments = segments;
        m_unitStrip.clear();
        m_unitDisc.clear();
        for (int i = 0; i <= segments; ++i) {
            const auto direction = toFloats(directionAt(static_cast<double>(i % segments) / segments));
            m_unitStrip.push_back({direction, direction, {static_cast<float>(i) / static_cast<float>(segments), 0}});
            m_unitDisc.push_back({direction, direction, {direction[0], -direction[2]}});
        }
    }

    m_kinds.clear();
    std::vector<std::uint32_t>& indices = m_mesh.indices;
    indices.clear();
    std::uint32_t before = 0;
    std::uint32_t start = 0;
    for (const Ring& ring : rings) {
        const Kind previous = m_kinds.empty() ? Kind::Centre : m_kinds.back();
        const bool joined =
            !m_kinds.empty() && (previous == ring.kind || previous == Kind::Centre || ring.kind == Kind::Centre);
        const std::uint32_t previousCount = start - before;
        const std::uint32_t count = vertexCount(ring.kind, segments);
        for (std::uint32_t i = 0; joined && i < static_cast<std::uint32_t>(segments); ++i) {
            const std::uint32_t a = before + i % previousCount;
            const std::uint32_t b = before + (i + 1) % previousCount;
            const std::uint32_t c = start + (i + 1) % count;
            const std::uint32_t d = start + i % count;
            if (a != b)
                indices.insert(indices.end(), {a, b, c});
            if (c != d)
                indices.insert(indices.end(), {a, c, d});
        }
        m_kinds.push_back(ring.kind);
        before = start;
        start += count;
    }
    m_mesh.vertices.resize(start);
}

} // namespace pottery
