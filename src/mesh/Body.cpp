#include "mesh/Body.h"

namespace pottery
{

namespace
{

/// The segment of a polyline that is nearest to a point, and how far along it. `arcs` are its points' distances along
/// it.
std::pair<size_t, double> nearestSegment(std::span<const Point> polyline, std::span<const double> arcs, Point point)
{
    constexpr size_t run = 8;
    double least = INFINITY;
    for (size_t i = 0; i < polyline.size(); i += run)
        least = std::min(least, dot(point - polyline[i], point - polyline[i]));
    const double bound = std::sqrt(least) + 1e-9;
    std::pair<size_t, double> nearest;
    least = INFINITY;
    for (size_t first = 0; first < polyline.size(); first += run) {
        const size_t last = std::min(first + run, polyline.size() - 1);
        if (length(point - polyline[first]) + length(point - polyline[last]) - (arcs[last] - arcs[first]) > 2 * bound)
            continue; // no part of this run can be as near
        for (size_t i = std::min(first, last - 1); i < last; ++i) {
            const Point line = polyline[i + 1] - polyline[i];
            const double share = std::clamp(dot(point - polyline[i], line) / (dot(line, line) + 1e-18), 0.0, 1.0);
            if (const Point away = point - polyline[i] - line * share; dot(away, away) < least) {
                least = dot(away, away);
                nearest = {i, share};
            }
        }
    }
    return nearest;
}

} // namespace

Body::Body(const Form& form, const Section& section, std::span<const Alteration> alterations)
    : m_surface(section), m_warp(m_surface, alterations),
      m_crest(std::ranges::max_element(section.points, {}, &Point::height) - section.points.begin()),
      m_widest(widestRadius(section.points))
{
    const std::vector<double> walls = form.walls();
    for (size_t i = 0; i < walls.size(); ++i)
        m_walls.push_back({walls[i], form.outline[i].height});
    constexpr double stride = 4;
    m_filled.push_back({0, 0});
    for (size_t i = section.first(Part::OuterWall); i < m_crest; ++i) {
        if (length(section.points[i + 1] - m_filled.back()) > stride)
            m_filled.push_back(section.points[i]);
    }
    m_filled.insert(m_filled.end(), {crest(), {0, crest().height}});
    m_filledArcs.push_back(0);
    for (size_t i = 1; i < m_filled.size(); ++i)
        m_filledArcs.push_back(m_filledArcs.back() + length(m_filled[i] - m_filled[i - 1]));
}

double Body::wallAt(double height) const
{
    return radiusAt(m_walls, height);
}

double Body::alongAt(double height) const
{
    return std::clamp(m_surface.alongOf({radiusAt(m_surface.section().of(Part::OuterWall), height), height}), 1.0, 2.0);
}

double Body::slid(double along, double distance, double margin) const
{
    const double wall = m_surface.arcOf(2) - m_surface.arcOf(1);
    const double spare = std::min(0.45, margin / wall);
    return std::clamp(along + distance / wall, 1 + spare, 2 - spare);
}

Body::Place Body::at(Anchor anchor) const
{
    const Surface::Place round = m_surface.atArc(m_surface.arcOf(anchor.along));
    return {placeOf(m_warp(round.point, anchor.turn), anchor.turn),
            m_warp.normalAt(round.point, round.normal, anchor.turn), anchor};
}

Body::Place Body::nearest(Vec3 place, Face face) const
{
    const Section& section = m_surface.section();
    const size_t first = face == Face::Outer ? 0 : m_crest;
    const size_t last = face == Face::Outer ? section.last(Part::Rim) : section.points.size() - 1;
    const double turn = turnOf(place);
    const auto [segment, share] = nearestSegment(std::span(section.points).subspan(first, last - first + 1),
                                                 m_surface.arcs().subspan(first), m_warp.undone(pointOf(place), turn));
    const double arc = mix(m_surface.arcAt(first + segment), m_surface.arcAt(first + segment + 1), share);
    int part = 0;
    while (part < 4 && arc > m_surface.arcOf(part + 1))
        ++part;
    return at({part + (arc - m_surface.arcOf(part)) / (m_surface.arcOf(part + 1) - m_surface.arcOf(part)), turn});
}

Body::Gap Body::gapAt(Vec3 place) const
{
    const double turn = turnOf(place);
    const Point point = m_warp.undone(pointOf(place), turn);
    const auto [segment, share] = nearestSegment(m_filled, m_filledArcs, point);
    const Point away = point - mix(m_filled[segment], m_filled[segment + 1], share);
    bool isInside = false;
    for (size_t i = 1; i < m_filled.size(); ++i) {
        const Point a = m_filled[i - 1];
        const Point b = m_filled[i];
        if ((a.height > point.height) != (b.height > point.height) &&
            point.radius < mix(a.radius, b.radius, (point.height - a.height) / (b.height - a.height)))
            isInside = !isInside;
    }
    const double side = isInside ? -1 : 1;
    return {side * length(away), unitOr(placeOf(away, turn) * side, directionAt(turn))};
}

} // namespace pottery
