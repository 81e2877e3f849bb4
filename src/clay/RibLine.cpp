#include "clay/RibLine.h"

#include "clay/Tools.h"

namespace pottery
{

RibLine::RibLine(Point start, bool mayPush) : m_points{start}, m_start(start), m_leastRise(mayPush ? 5 : 0.05) {}

bool RibLine::extend(Point point)
{
    constexpr double turningBack = 4;
    constexpr double level = 0.01;
    const double rise = point.height - m_start.height;
    if (m_way == 0) {
        const double slack = m_leastRise < 1 && std::abs(rise) >= m_leastRise ? INFINITY : rise * rise / 2;
        m_points = {{std::clamp(m_start.radius, point.radius - slack, point.radius + slack), m_start.height}};
        if (std::abs(rise) > level)
            m_points.push_back(point);
        if (std::abs(rise) >= m_leastRise)
            m_way = rise > 0 ? 1 : -1;
        else if (m_leastRise < 1)
            m_start.radius = point.radius;
        return true;
    }
    m_farthest = std::max(m_farthest, rise * m_way);
    if (m_farthest - rise * m_way > turningBack)
        return false;
    while (!m_points.empty() && (point.height - m_points.back().height) * m_way < level)
        m_points.pop_back();
    m_points.push_back(point);
    return true;
}

std::vector<Point> RibLine::rising() const
{
    if (m_points.front().height < m_points.back().height)
        return m_points;
    return {m_points.rbegin(), m_points.rend()};
}

LaidWall::LaidWall(std::span<const Point> before, std::span<const Point> line, double reachDown, double reachUp)
    : m_before(before), m_line(line)
{
    constexpr double run = 6;
    constexpr double steepest = 1.2;
    const double span = std::min(run, line.back().height - line.front().height);
    const auto movedAt = [&](double height) {
        return pottery::radiusAt(line, height) - pottery::radiusAt(before, height);
    };
    const auto endAt = [&](double height, double inward, double reach) {
        const double growth = (movedAt(height) - movedAt(height + inward * span)) / run;
        return End{movedAt(height), std::clamp(growth, -steepest, steepest) * span / run, reach};
    };
    m_low = endAt(line.front().height, 1, reachDown);
    m_high = endAt(line.back().height, -1, reachUp);
}

double LaidWall::radiusAt(double height) const
{
    const double below = m_line.front().height - height;
    const double away = std::max(below, height - m_line.back().height);
    if (away <= 0)
        return pottery::radiusAt(m_line, height);
    const End& end = below > 0 ? m_low : m_high;
    const double runOn = std::min(10.0, 1 + std::abs(end.moved)); // a line that begins on the wall leaves the rest be
    const double moved = end.moved + end.growth * away * runOn / (runOn + away);
    return pottery::radiusAt(m_before, height) + moved * falloff(Tool::Rib, away / end.reach);
}

} // namespace pottery
