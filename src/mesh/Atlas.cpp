#include "mesh/Atlas.h"

#include "mesh/Lathe.h"

namespace pottery
{

atlas::Spot atlas::spotAt(Vec2 uv)
{
    if (uv.y >= (stripEdges.front() + baseCentre.y + discRadius) / 2) {
        const Part part = uv.y < stripEdges[1] ? Part::OuterWall : uv.y < stripEdges[2] ? Part::Rim : Part::InnerWall;
        const double share = (uv.y - stripV(part, 0)) / (stripV(part, 1) - stripV(part, 0));
        return {part, std::clamp(share, 0.0, 1.0), uv.x};
    }
    const bool isBase = uv.x < 0.5;
    const Vec2 offset = uv - (isBase ? baseCentre : floorCentre);
    const double outward = std::min(1.0, length(offset) / discRadius);
    const double turn = std::atan2(-offset.x, isBase ? -offset.y : offset.y) / (2 * pi);
    return {isBase ? Part::OuterBase : Part::InnerFloor, isBase ? outward : 1 - outward, turn - std::floor(turn)};
}

Surface::Surface(Section section) : m_section(std::move(section))
{
    const std::vector<Point>& points = m_section.points;
    const size_t last = points.size() - 1;
    m_arcs.resize(points.size());
    m_normals.resize(points.size());
    for (size_t i = 1; i <= last; ++i)
        m_arcs[i] = m_arcs[i - 1] + length(points[i] - points[i - 1]);
    // The chord between the neighbours favours the longer side, which keeps a flat face flat up to its edge.
    for (size_t i = 1; i < last; ++i)
        m_normals[i] = normalOf(points[i + 1] - points[i - 1]);
    m_normals.front() = {0, -1};
    m_normals.back() = {0, 1};
}

Surface::Place Surface::at(Part part, double share) const
{
    const size_t first = m_section.first(part);
    const size_t last = m_section.last(part);
    const double arc = mix(m_arcs[first], m_arcs[last], share);
    const auto inner = std::span(m_arcs).subspan(first + 1, last - first - 1);
    const size_t below = first + static_cast<size_t>(std::ranges::upper_bound(inner, arc) - inner.begin());
    const double t = (arc - m_arcs[below]) / (m_arcs[below + 1] - m_arcs[below]);
    return {mix(m_section.points[below], m_section.points[below + 1], t),
            unit(mix(m_normals[below], m_normals[below + 1], t)), arc};
}

Vec3 Surface::position(const atlas::Spot& spot) const
{
    const Point point = at(spot.part, spot.share).point;
    return directionAt(spot.turn) * point.radius + Vec3{0, point.height, 0};
}

} // namespace pottery
