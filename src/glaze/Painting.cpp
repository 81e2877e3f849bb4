#include "glaze/Painting.h"

#include "clay/Picking.h"
#include "mesh/PotMesh.h"

namespace pottery
{
namespace
{

/// A ring is the most that one action adds. It runs a step past its start.
constexpr int ringSteps = 100;
constexpr int ringPoints = ringSteps + 2;

double alongOf(BrushPoint point)
{
    return static_cast<double>(point.along) / BrushPoint::scale;
}

} // namespace

std::vector<SharedMark> Painting::inProgress() const
{
    std::vector<SharedMark> marks;
    for (const auto& [id, finger] : m_fingers) {
        if (finger.mark)
            marks.push_back(finger.mark);
    }
    return marks;
}

bool Painting::isFull() const
{
    const Marks::Count count = decoration().marks.count();
    return count.marks + Contacts::mostFingers >= Marks::mostMarks || count.borders >= Marks::mostBorders ||
           count.points + m_pointsInProgress + ringPoints > Marks::mostPoints;
}

std::optional<Painting::Spot> Painting::pointAt(Moment moment, bool orNear) const
{
    const auto spotOf = [](Anchor anchor, int part) {
        return Spot{{static_cast<std::int32_t>(std::lround(anchor.along * BrushPoint::scale)),
                     static_cast<std::int32_t>(wrapped(anchor.turn) * BrushPoint::scale) % BrushPoint::scale},
                    part};
    };
    if (m_worked && !orNear) {
        const Ray ray = camera.rayThrough(moment.pixel);
        const auto met =
            m_worked->picker.pick({turned(ray.origin, -moment.wheelTurn), turned(ray.direction, -moment.wheelTurn)});
        if (!met)
            return std::nullopt;
        const Vessel::Spot spot = m_worked->vessel.spotAt(met->uv);
        return spotOf(spot.anchor, spot.part);
    }
    const Picker picker = [this](const Ray& ray) { return pick(m_surface.section().points, ray); };
    const auto hit = orNear ? pickNear(picker, camera, moment.pixel) : picker(camera.rayThrough(moment.pixel));
    if (!hit)
        return std::nullopt;
    const double turn = std::atan2(-hit->x, -hit->z) / (2 * pi) - moment.wheelTurn;
    const double along = m_surface.alongOf({std::hypot(hit->x, hit->z), hit->y});
    return spotOf({along, turn}, 0);
}

bool Painting::take(int finger, Vec2 at)
{
    followForm();
    const auto point = pointAt({at, wheelTurn}, tool != Tool::Brush);
    // One finger at a time sets a level.
    if (!point || (tool != Tool::Brush && !m_fingers.empty()) || (tool == Tool::Dip ? !decoration().dip : isFull()))
        return false;
    sample(m_fingers[finger] = {tool, at, {at, wheelTurn}});
    return true;
}

void Painting::drag(std::span<const Touch> fingers)
{
    for (const Touch& touch : fingers)
        m_fingers.at(touch.id).pixel = touch.at;
}

void Painting::letGo(int finger)
{
    if (auto held = m_fingers.extract(finger)) {
        sample(held.mapped());
        finish(held.mapped());
    }
    if (m_fingers.empty())
        commit();
}

void Painting::advance(double seconds)
{
    constexpr double shortestGap = 1.0 / 65; // a faster display must not use up the limit on points sooner
    m_sinceSample += seconds;
    if (m_sinceSample < shortestGap)
        return;
    m_sinceSample = 0;
    for (auto& [id, finger] : m_fingers)
        sample(finger);
}

void Painting::sample(Finger& finger)
{
    constexpr int mostSplits = 7;
    const Moment now{finger.pixel,
                     finger.sampled.wheelTurn + std::remainder(wheelTurn - finger.sampled.wheelTurn, 1.0)};
    if (finger.tool == Tool::Brush)
        brushTo(finger, now, mostSplits);
    else if (const auto point = pointAt(now, true))
        place(finger, alongOf(*point));
}

/// A long step is split until it follows the surface, or is found to cross an edge, where the stroke then breaks.
void Painting::brushTo(Finger& finger, Moment moment, int splitsLeft)
{
    constexpr double shortestStep = 0.6;
    constexpr double longestStep = 30;
    constexpr double widestTurn = 0.06;
    const std::optional<Spot> point = pointAt(moment);
    auto* stroke = std::get_if<BrushStroke>(finger.mark.get());
    bool isJump = point.has_value() != (stroke != nullptr) && length(moment.pixel - finger.sampled.pixel) > 2;
    double step = INFINITY;
    if (point && stroke != nullptr && point->part != stroke->part) {
        isJump = true;
    } else if (point && stroke != nullptr) {
        const Surface& surface = point->part != 0 ? m_worked->surfaces.at(point->part) : m_surface;
        const BrushPoint last = stroke->points.back();
        const double arc = surface.arcOf(alongOf(*point));
        const double turn = std::remainder(static_cast<double>(point->turn - last.turn) / BrushPoint::scale, 1.0);
        step = std::hypot(arc - surface.arcOf(alongOf(last)), turn * 2 * pi * surface.atArc(arc).point.radius);
        const bool crossesRim = (alongOf(last) < 2.5) != (alongOf(*point) < 2.5);
        isJump = step > (crossesRim ? 4 : longestStep) || (std::abs(turn) > widestTurn && step > 2);
    }
    if (isJump && splitsLeft > 0) {
        const Moment before = finger.sampled;
        brushTo(finger, {mix(before.pixel, moment.pixel, 0.5), (before.wheelTurn + moment.wheelTurn) / 2},
                splitsLeft - 1);
        brushTo(finger, moment, splitsLeft - 1);
        return;
    }

    finger.sampled = moment;
    if (isJump || !point)
        finish(finger);
    if (!point || isFull() || (step < shortestStep && finger.mark))
        return;
    if (!finger.mark)
        finger.mark = std::make_shared<Mark>(BrushStroke{pigment, width, {}, point->part});
    std::get<BrushStroke>(*finger.mark).points.push_back(*point);
    ++m_pointsInProgress;
}

void Painting::place(Finger& finger, double along)
{
    const bool isInside = along > 2.5;
    if (finger.tool == Tool::Dip) {
        if (std::optional<Dip>& dip = working().dip; dip && !isInside)
            dip->downTo = std::clamp(std::round((along - 1) * 200) / 200, 0.05, 0.95);
        return;
    }
    const double wall = isInside ? 3 : 1;
    const double half = std::min(0.49, (5 + 1.6 * width) / (m_surface.arcOf(wall + 1) - m_surface.arcOf(wall)));
    const double middle = std::clamp(along, wall + half, wall + 1 - half);
    if (!finger.mark)
        finger.mark = std::make_shared<Mark>();
    *finger.mark = Border{motif, pigment, middle - half, middle + half};
}

void Painting::finish(Finger& finger)
{
    if (const auto* stroke = std::get_if<BrushStroke>(finger.mark.get()))
        m_pointsInProgress -= stroke->points.size();
    if (finger.mark)
        working().marks.add(std::exchange(finger.mark, nullptr));
}

void Painting::encircle(Point point)
{
    if (tool != Tool::Dip && isFull())
        return;
    followForm();
    const double along = m_surface.alongOf(point);
    if (tool == Tool::Brush) {
        BrushStroke ring{pigment, width, {}};
        for (int step = 0; step < ringPoints; ++step) {
            ring.points.push_back({static_cast<std::int32_t>(along * BrushPoint::scale),
                                   step * BrushPoint::scale / ringSteps % BrushPoint::scale});
        }
        working().marks.add(std::make_shared<Mark>(std::move(ring)));
    } else {
        Finger finger{tool};
        place(finger, along);
        finish(finger);
    }
    commit();
}

Decoration& Painting::working()
{
    return m_working ? *m_working : m_working.emplace(m_history.pot().decoration);
}

void Painting::followForm()
{
    const Pot& pot = m_history.pot();
    if (m_surface.section().points != m_history.section().points) {
        m_surface = Surface(m_history.section());
        m_worked.reset();
    }
    if (m_worked && (m_worked->additions != pot.handwork.additions || m_worked->lidIsOff != lidIsOff))
        m_worked.reset();
    if (m_worked || pot.handwork.additions.empty())
        return;
    m_worked = std::make_unique<Worked>(
        Worked{pot.handwork.additions, lidIsOff, Vessel(pot, m_history.section()),
               MeshPicker(PotMeshBuilder().build(pot, m_history.section(), {.isWithoutLid = lidIsOff}))});
    for (const PartShape& part : m_worked->vessel.parts)
        m_worked->surfaces.emplace(part.number, part.straightened());
}

void Painting::commit()
{
    if (m_working)
        m_history.apply(Decorate{std::move(*m_working)});
    m_working.reset();
}

} // namespace pottery
