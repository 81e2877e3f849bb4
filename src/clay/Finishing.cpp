#include "clay/Finishing.h"

#include "clay/Rim.h"
#include <utility>

namespace pottery
{
namespace
{

/// From now on the wall grows no thicker by itself, so clay that is taken from it becomes spare.
void limitWall(Form& form)
{
    std::vector<double> limits(form.outline.size());
    for (size_t i = 0; i < limits.size(); ++i)
        limits[i] = form.wallAt(i);
    form.wallLimits = std::move(limits);
}

/// Thins the wall around a height as fingers rise by so much, or thickens it as they fall. The rim takes up the clay.
void pullWall(Form& form, double height, double rise, const ClaySettings& settings)
{
    const double perReach = 1 / reachOf(Tool::Pull, form.outline, settings);
    const double thickest = std::min(settings.maxWall, thickestWall(form.outline));
    double before = 0;
    double after = 0;
    for (size_t i = 0; i < form.outline.size(); ++i) {
        const Point point = form.outline[i];
        const double up = point.height / form.height();
        const double perPass = mix(0.12, 0.6, up * up); // a potter leaves the foot thicker
        const double thinnest =
            mix(settings.minWall, std::min(settings.minWall, thinnestLip), smoothstep(0.7, 0.95, up));
        const double thinning = perPass * rise * perReach * falloff(Tool::Pull, (point.height - height) * perReach);
        double& wall = form.wallLimits[i];
        before += (point.radius - wall / 2) * wall;
        wall = std::clamp(wall * (1 - thinning), std::min(wall, thinnest), std::max(wall, thickest));
        after += (point.radius - wall / 2) * wall;
    }
    form.wall = std::ranges::max(form.wallLimits);
    raiseRim(form.outline, form.height() * (before / after - 1), settings);
}

Point tipOf(const Form& form)
{
    return form.turnedRim.empty() ? Point{} : form.turnedRim.back();
}

} // namespace

Finishing::Finishing(Tool tool, const Form& start) : m_tool(tool), m_start(start), m_tip(tipOf(start)) {}

void Finishing::hold(WetClay& /*clay*/, int finger, FingerPlace place)
{
    m_fingers[finger] = {place, place};
}

void Finishing::lift(WetClay& clay, int finger)
{
    m_fingers.erase(finger);
    m_tip = tipOf(clay.form());
    for (auto& [id, other] : m_fingers)
        other.landing = other.place;
}

Resistance Finishing::move(WetClay& clay, std::span<const FingerMove> moves)
{
    constexpr double longestStep = 1;
    const ClaySettings& settings = clay.settings();
    Form form = clay.form();
    if (m_tool != Tool::Rim)
        limitWall(form);
    const Form unworked = form;
    for (const FingerMove& move : moves) {
        const auto finger = m_fingers.find(move.finger);
        if (finger == m_fingers.end())
            continue;
        FingerPlace& place = finger->second.place;
        for (int left = static_cast<int>(std::ceil(distanceBetween(place, move.to) / longestStep)); left > 0; --left) {
            const FingerPlace from = std::exchange(place, between(place, move.to, 1.0 / left));
            if (m_tool == Tool::Pull && place.height != from.height)
                pullWall(form, (from.height + place.height) / 2, place.height - from.height, settings);
            else if (m_tool == Tool::Trim)
                cutOn(place.point(), distanceBetween(from, place), settings);
        }
    }
    const Resistance limit = m_tool == Tool::Rim ? turnRim(form, settings) : Resistance::None;
    if (m_cut.share > 0)
        trim(form);
    return form == unworked || clay.become(std::move(form)) ? limit : Resistance::ThinWall;
}

/// The tip follows the finger that has gone furthest, so two hands do as one does.
Resistance Finishing::turnRim(Form& form, const ClaySettings& settings) const
{
    constexpr double longest = 45;
    constexpr double shortest = 2;
    constexpr double roomToHang = 0.6;
    Point travel;
    for (const auto& [id, finger] : m_fingers) {
        const double side = finger.landing.across < 0 ? -1 : 1;
        const Point own{(finger.place.across - finger.landing.across) * side,
                        finger.place.height - finger.landing.height};
        travel = length(own) > length(travel) ? own : travel;
    }
    if (travel == Point{})
        return Resistance::None;
    const Point goal = m_tip + travel * settings.touchPower;
    // A hook needs room to hang. So pulling it down swings it out, and pushing it back to the wall lifts it.
    const bool isPushedBack = travel.radius * m_tip.radius < 0;
    const double fall =
        std::clamp(-goal.height, 0.0, isPushedBack ? std::min(longest, std::abs(goal.radius) / roomToHang) : longest);
    const bool isInward = goal.radius < -shortest;
    const double wanted = std::min(std::max(std::abs(goal.radius), roomToHang * fall), longest);
    const double room = std::max(m_tip.radius, settings.maxRadius - form.outline.back().radius);
    const double reach = isInward ? wanted : std::min(wanted, room);
    form.turnedRim = reach < shortest ? std::vector<Point>() : rimTurnedTo({isInward ? -reach : reach, -fall});
    return reach < wanted ? Resistance::Widest : Resistance::None;
}

void Finishing::cutOn(Point finger, double travel, const ClaySettings& settings)
{
    constexpr double travelToCut = 30;
    const double foot = m_start.outline.front().radius;
    const double narrowest =
        std::min(foot, std::max({0.6 * foot, 0.35 * widestRadius(m_start.outline), settings.minRadius}));
    const double highest = std::min(18.0, m_start.height() / 5);
    const Point ring{std::clamp(finger.radius, narrowest, std::max(narrowest, 0.78 * foot)),
                     std::clamp(finger.height, std::min(8.0, highest), highest)};
    const double gain = (1 - m_cut.share) * travel / travelToCut;
    m_cut.ring = m_cut.share == 0 ? ring : mix(m_cut.ring, ring, travel / travelToCut);
    m_cut.share += gain;
}

/// The ring stands upright, and the wall sweeps out from the top of it. Clay is only ever taken away.
void Finishing::trim(Form& form) const
{
    const auto [radius, height] = m_cut.ring;
    const double cutAway = radiusAt(m_start.outline, height) - radius;
    const double sweep = std::min(std::max(8.0, 1.3 * cutAway), m_start.height() / 3);
    for (size_t i = 0; i < form.outline.size(); ++i) {
        const Point old = m_start.outline[i];
        const double left = std::clamp(1 - (old.height - height) / sweep, 0.0, 1.0);
        const double cut = std::max(0.0, old.radius - radius) * left * left * left * m_cut.share;
        form.outline[i].radius = std::min(form.outline[i].radius, old.radius - cut);
    }
    form.footDepth = std::max(form.footDepth, 0.75 * height * m_cut.share);
}

} // namespace pottery
