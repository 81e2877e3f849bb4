#include "mesh/Lathe.h"

namespace pottery
{
namespace
{

using Kind = Ring::Kind;

std::uint32_t vertexCount(Kind kind, int segments)
{
    return kind == Kind::Centre ? 1 : segments + (kind == Kind::Strip ? 1 : 0);
}

/// One multiply and one add for each float, four at a time. Writing the buffer is most of a shaping step's time.
Vertex* place(std::span<const Vertex> unitRing, const Vertex& scale, const Vertex& shift, Vertex* out)
{
    using Four [[gnu::vector_size(16), gnu::may_alias]] = float;
    static_assert(2 * sizeof(Four) == sizeof(Vertex), "This needs the vector types of GCC or Clang.");
    constexpr size_t fetchAhead = 2048; // bytes; it halves the time for a buffer that is larger than the cache
    const auto half = [](const Vertex& vertex, int which) { return reinterpret_cast<const Four*>(&vertex)[which]; };
    const Four byLow = half(scale, 0);
    const Four byHigh = half(scale, 1);
    const Four plusLow = half(shift, 0);
    const Four plusHigh = half(shift, 1);
#pragma GCC unroll 2
    for (const Vertex& unitVertex : unitRing) {
        __builtin_prefetch(reinterpret_cast<const char*>(out) + fetchAhead, 1);
        auto* halves = reinterpret_cast<Four*>(out++);
        halves[0] = half(unitVertex, 0) * byLow + plusLow;
        halves[1] = half(unitVertex, 1) * byHigh + plusHigh;
    }
    return out;
}

} // namespace

std::vector<Ring> subdivided(std::span<const Ring> rings, const std::function<double(Point)>& longestAt)
{
    std::vector<Ring> finer{rings.front()};
    for (size_t i = 1; i < rings.size(); ++i) {
        const Ring& low = rings[i - 1];
        const Ring& high = rings[i];
        double longest = INFINITY;
        for (const double t : {0.0, 0.25, 0.5, 0.75, 1.0})
            longest = std::min(longest, longestAt(mix(low.point, high.point, t)));
        const int pieces = static_cast<int>(std::ceil(length(high.point - low.point) / longest));
        for (int piece = 1; piece < pieces; ++piece) {
            const double t = static_cast<double>(piece) / pieces;
            const Point normal = mix(low.normal, high.normal, t);
            finer.push_back({low.kind == Kind::Centre ? high.kind : low.kind, mix(low.point, high.point, t),
                             normal == Point{} ? normal : unit(normal), mix(low.uv, high.uv, t),
                             mix(low.uvRadius, high.uvRadius, t)});
        }
        finer.push_back(high);
    }
    return finer;
}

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
        m_kinds.clear();
        m_unitStrip.clear();
        m_unitDisc.clear();
        for (int i = 0; i <= segments; ++i) {
            const auto direction = toFloats(directionAt(static_cast<double>(i % segments) / segments));
            m_unitStrip.push_back({direction, direction, {static_cast<float>(i) / static_cast<float>(segments), 0}});
            m_unitDisc.push_back({direction, direction, {direction[0], -direction[2]}});
        }
    }

    // When a wall gains or loses rings, the triangles up to there stay as they are.
    const size_t alike = std::ranges::mismatch(m_kinds, rings, {}, {}, &Ring::kind).in1 - m_kinds.begin();
    m_kinds.resize(alike);
    m_ends.resize(alike);
    std::vector<std::uint32_t>& indices = m_mesh.indices;
    indices.resize(alike > 0 ? m_ends.back().indices : 0);
    std::uint32_t start = alike > 0 ? m_ends.back().vertices : 0;
    for (const Ring& ring : rings.subspan(alike)) {
        const Kind previous = m_kinds.empty() ? Kind::Centre : m_kinds.back();
        const bool joined =
            !m_kinds.empty() && (previous == ring.kind || previous == Kind::Centre || ring.kind == Kind::Centre);
        const std::uint32_t previousCount = vertexCount(previous, segments);
        const std::uint32_t count = vertexCount(ring.kind, segments);
        const auto next = [](std::uint32_t i, std::uint32_t wrap) { return i + 1 < wrap ? i + 1 : 0; };
        for (std::uint32_t i = 0, low = 0, high = 0; joined && i < static_cast<std::uint32_t>(segments); ++i) {
            const std::uint32_t a = start - previousCount + low;
            const std::uint32_t d = start + high;
            low = next(low, previousCount);
            high = next(high, count);
            const std::uint32_t b = start - previousCount + low;
            const std::uint32_t c = start + high;
            if (a != b)
                indices.insert(indices.end(), {a, b, c});
            if (c != d)
                indices.insert(indices.end(), {a, c, d});
        }
        start += count;
        m_kinds.push_back(ring.kind);
        m_ends.push_back({start, indices.size()});
    }
    m_mesh.vertices.resize(start);
}

} // namespace pottery
