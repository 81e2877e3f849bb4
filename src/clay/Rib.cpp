#include "clay/Rib.h"

#include "clay/Tools.h"

namespace pottery
{

Rib::Rib(const Form& start, const Outline& guide) : m_start(start), m_wall(start.outline), m_guide(guide)
{
    if (!guide.empty()) // the view is wider for a larger piece, and a finger's tremor with it
        m_tolerance = 12 + 0.05 * std::max(heightOf(guide), 2 * widestRadius(guide));
}

void Rib::hold(WetClay& /*clay*/, int finger, FingerPlace place)
{
    m_fingers.push_back({finger, place, place, place, lineFrom(guided(place.point()))});
}

Resistance Rib::move(WetClay& clay, std::span<const FingerMove> moves)
{
    constexpr double longestStep = 1;
    constexpr double noticeable = 6;
    const ClaySettings& settings = clay.settings();
    Resistance limit = Resistance::None;
    for (const FingerMove& move : moves) {
        const auto finger = std::ranges::find(m_fingers, move.finger, &Finger::id);
        if (finger == m_fingers.end())
            continue;
        for (int left = static_cast<int>(std::ceil(distanceBetween(finger->place, move.to) / longestStep)); left > 0;
             --left) {
            finger->place = between(finger->place, move.to, 1.0 / left);
            finger->weight =
                std::max(finger->weight, smoothstep(1, 8, distanceBetween(finger->landing, finger->place)));
            if (const double ahead = distanceBetween(finger->rib, finger->place); ahead > lag) {
                finger->rib = between(finger->place, finger->rib, lag / ahead);
                draw(*finger, finger->rib, m_wall, settings);
            }
        }
        m_hasReachedGuideRim = m_hasReachedGuideRim || finger->atGuideRim == 1;
        if (move.to.height > settings.maxHeight + noticeable)
            limit = Resistance::Tallest;
        else if (std::abs(move.to.across) > settings.maxRadius + noticeable)
            limit = Resistance::Widest;
    }
    return show(clay) ? limit : Resistance::ThinWall;
}

void Rib::lift(WetClay& clay, int finger)
{
    const auto lifted = std::ranges::find(m_fingers, finger, &Finger::id);
    if (lifted == m_fingers.end())
        return;
    draw(*lifted, lifted->place, m_wall, clay.settings());
    lay(*lifted, m_wall, clay.settings());
    m_hasReachedGuideRim = m_hasReachedGuideRim || lifted->atGuideRim * lifted->weight == 1;
    m_fingers.erase(lifted);
    show(clay);
}

Point Rib::guided(Point point) const
{
    constexpr double pull = 0.9; // the rest is the visitor's own hand
    if (!m_guide.empty()) {
        const std::span<const Point> body = bodyOf(m_guide);
        const Point nearest = nearestOn(m_guide, point);
        const double distance = length(nearest - point);
        // A finger that goes on across the mouth or the base, or along a turned rim, has left the wall.
        for (const Point end : {body.front(), body.back()}) {
            if (point.radius < end.radius &&
                std::abs(point.height - end.height) < std::min(m_tolerance / 2, distance) && distance > m_tolerance / 2)
                return end;
        }
        if (body.size() < m_guide.size() && distance < m_tolerance && length(nearestOn(body, nearest) - nearest) > 0.1)
            return body.back();
        point = mix(point, nearest, pull * smoothstep(1.2 * m_tolerance, 0.6 * m_tolerance, distance));
    }
    return {point.radius, std::max(0.0, point.height)};
}

double Rib::nearness(Point a, Point b) const
{
    return smoothstep(1.6 * m_tolerance, m_tolerance, length(a - b));
}

RibLine Rib::lineFrom(Point point) const
{
    constexpr double footHeight = 12; // a round bottom or a plate begins almost level
    const bool isOnGuide = !m_guide.empty() && length(nearestOn(m_guide, point) - point) < m_tolerance / 4;
    return {point, point.height > footHeight && !isOnGuide};
}

void Rib::draw(Finger& finger, FingerPlace place, Outline& wall, const ClaySettings& settings) const
{
    const Point point = guided(place.point());
    if (!m_guide.empty())
        finger.atGuideRim = std::max({finger.atGuideRim, nearness(point, bodyOf(m_guide).back()),
                                      nearness(finger.landing.point(), bodyOf(m_guide).back())});
    if (finger.line.extend(point))
        return;
    lay(finger, wall, settings);
    finger.line = lineFrom(point);
}

void Rib::lay(const Finger& finger, Outline& wall, const ClaySettings& settings) const
{
    if (finger.weight == 0)
        return;
    const Outline before = wall;
    const std::vector<Point> line = finger.line.rising();
    const double reach = reachOf(Tool::Rib, before, settings);
    const double toNeck = neckAbove(before, line.back().height) - line.back().height;
    const LaidWall laid(before, line, reach, std::clamp(toNeck, std::min(reach, lag), reach));

    // The wall rises with a finger that goes on past its rim, and it ends at the rim of a guide.
    const std::span<const Point> guide = m_guide.empty() ? std::span<const Point>() : bodyOf(m_guide);
    const double oldHeight = before.back().height;
    double height = std::max(oldHeight, line.back().height);
    if (!guide.empty())
        height = mix(height, guide.back().height, finger.atGuideRim);
    height = std::clamp(mix(oldHeight, height, finger.weight), std::min(oldHeight, settings.lowestPot()),
                        std::max(oldHeight, settings.maxHeight));

    for (Point& point : wall) {
        point.height = &point == &wall.back() ? height : point.height * (height / oldHeight);
        double radius = laid.radiusAt(point.height);
        if (!guide.empty()) { // a line that stops just short of the guide's foot or rim is finished for the visitor
            const double share =
                smoothstep(0, 2, line.front().height - point.height) * nearness(line.front(), guide.front()) +
                smoothstep(0, 2, point.height - line.back().height) * nearness(line.back(), guide.back());
            radius = mix(radius, radiusAt(guide, point.height), share);
        }
        const double old = radiusAt(before, point.height);
        point.radius = std::clamp(mix(old, radius, finger.weight), std::min(old, settings.minRadius),
                                  std::max(old, settings.maxRadius));
    }
}

bool Rib::show(WetClay& clay) const
{
    constexpr double lead = 0.5; // the wall is between the rib and the finger
    constexpr int halvings = 6;
    Form wanted = clay.form();
    wanted.outline = m_wall;
    for (Finger finger : m_fingers) {
        draw(finger, between(finger.rib, finger.place, lead), wanted.outline, clay.settings());
        lay(finger, wanted.outline, clay.settings());
    }
    if (m_hasReachedGuideRim)
        wanted.turnedRim = turnedRimOf(m_guide);
    if (clay.become(wanted))
        return true;

    double share = 0;
    for (int halving = 1; halving <= halvings; ++halving) {
        const double tried = share + std::exp2(-halving);
        Outline outline = m_start.outline;
        for (size_t i = 0; i < outline.size(); ++i)
            outline[i] = mix(outline[i], wanted.outline[i], tried);
        if (clay.reshape(std::move(outline)))
            share = tried;
    }
    return false;
}

} // namespace pottery
