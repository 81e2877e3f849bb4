#include "clay/Stroke.h"

namespace pottery
{
namespace
{

/// Moves are cut into steps of this length, so that slow and fast touchscreens give the same pot.
constexpr double longestStep = 0.3;
constexpr int stepsAtOnce = 24;
/// No finger is further than this from the wheel. It bounds the work that one wild event can cause.
constexpr double farthest = 1500;

/// The part of a step that pushes the clay, for a finger that is `lead` ahead of it.
double pushOf(double step, double lead)
{
    return std::clamp(lead, std::min(step, 0.0), std::max(step, 0.0));
}

FingerPlace nearby(FingerPlace place)
{
    return {std::clamp(place.across, -farthest, farthest), std::clamp(place.height, -farthest, farthest)};
}

} // namespace

Stroke::Stroke(Form form, Tool tool, const ClaySettings& settings)
    : m_form(std::move(form)), m_section(m_form.section()), m_tool(tool), m_settings(settings)
{
}

void Stroke::hold(int finger, FingerPlace place)
{
    m_fingers.push_back({.id = finger, .place = nearby(place), .goal = nearby(place)});
}

void Stroke::lift(int finger)
{
    std::erase_if(m_fingers, [=](const Finger& held) { return held.id == finger; });
}

Resistance Stroke::move(std::span<const FingerMove> moves)
{
    double longest = 0;
    for (Finger& finger : m_fingers) {
        if (const auto move = std::ranges::find(moves, finger.id, &FingerMove::finger); move != moves.end())
            finger.goal = nearby(move->to);
        longest = std::max({longest, std::abs(finger.goal.across - finger.place.across),
                            std::abs(finger.goal.height - finger.place.height)});
    }

    bool followed = true;
    for (int left = static_cast<int>(std::ceil(longest / longestStep)); left > 0;) {
        // Fitting the wall is the costly part, so it is done once for many steps while the clay cannot run out.
        const int steps = std::min(left, stepsAtOnce);
        Outline outline = m_form.outline;
        std::vector<Finger> fingers = m_fingers;
        const bool hasClayToSpare = m_form.wall > 1.05 * m_settings.minWall;
        for (int i = 0; hasClayToSpare && i < steps; ++i) {
            stepOn(fingers, left - i);
            work(outline, fingers, 1, 1);
        }
        if (hasClayToSpare && adopt(std::move(outline), std::move(fingers))) {
            left -= steps;
            followed = true;
        } else {
            stepOn(m_fingers, left--);
            followed = workAsClayAllows();
        }
    }
    return followed ? limitMet() : Resistance::ThinWall;
}

void Stroke::stepOn(std::vector<Finger>& fingers, int stepsLeft) const
{
    for (Finger& finger : fingers) {
        const FingerPlace next{mix(finger.place.across, finger.goal.across, 1.0 / stepsLeft),
                               mix(finger.place.height, finger.goal.height, 1.0 / stepsLeft)};
        finger.outwardStep = (std::abs(next.across) - std::abs(finger.place.across)) * m_settings.touchPower;
        finger.upwardStep = (next.height - finger.place.height) * m_settings.touchPower;
        finger.outwardLead += finger.outwardStep;
        finger.upwardLead += finger.upwardStep;
        finger.place = next;
    }
}

/// False if the wall is too thin to take the whole step. A direction that frees clay is then taken whole, and the rest
/// as far as the clay goes.
bool Stroke::workAsClayAllows()
{
    const auto attempt = [this](double outwardShare, double upwardShare, bool mustFreeClay) {
        Outline outline = m_form.outline;
        std::vector<Finger> fingers = m_fingers;
        work(outline, fingers, outwardShare, upwardShare);
        if (mustFreeClay &&
            sectionOf(outline, std::min(m_form.wall, thickestWall(outline))).clayVolume() >= m_section.clayVolume())
            return false;
        return adopt(std::move(outline), std::move(fingers));
    };
    if (attempt(1, 1, false))
        return true;
    const double outwardLeft = attempt(1, 0, true) ? 0 : 1;
    const double upwardLeft = attempt(0, 1, true) ? 0 : 1;
    for (const double share : {1.0 / 2, 1.0 / 4, 1.0 / 8})
        attempt(outwardLeft * share, upwardLeft * share, false);
    return false;
}

/// The wall is pushed at the middle of the step, between two halves of its rise. Errors then cancel along a stroke.
void Stroke::work(Outline& outline, std::vector<Finger>& fingers, double outwardShare, double upwardShare) const
{
    const auto midway = [&](const Finger& finger) {
        return finger.place.height - finger.upwardStep / m_settings.touchPower / 2;
    };
    const auto raiseHalf = [&](double stillToCome) {
        for (const Finger& finger : fingers) {
            const double push =
                pushOf(finger.upwardStep * upwardShare / 2, finger.upwardLead - finger.upwardStep * stillToCome);
            if (push == 0)
                continue;
            const double before = outline.back().height;
            raiseRim(outline, push, m_settings);
            for (Finger& other : fingers)
                other.upwardLead -= outline.back().height - before;
        }
    };

    if (m_tool == Tool::Sponge) {
        for (const Finger& finger : fingers) {
            const double travel = std::hypot(finger.outwardStep * outwardShare, finger.upwardStep * upwardShare);
            smoothWall(outline, midway(finger), travel, m_settings);
        }
        return;
    }
    raiseHalf(0.5);
    for (const Finger& finger : fingers) {
        const double push = pushOf(finger.outwardStep * outwardShare, finger.outwardLead);
        if (push == 0)
            continue;
        for (Finger& other : fingers)
            other.outwardLead += radiusAt(outline, midway(other));
        pushWall(outline, m_tool, midway(finger), push, m_settings);
        for (Finger& other : fingers)
            other.outwardLead -= radiusAt(outline, midway(other));
    }
    raiseHalf(0);
}

/// Makes an outline the pot's, unless there is too little clay for it.
bool Stroke::adopt(Outline outline, std::vector<Finger> fingers)
{
    if (outline != m_form.outline) {
        // A pot made under other limits keeps its wall until shaping brings it within these.
        const WallRange range{std::min(m_settings.minWall, m_form.wall), std::max(m_settings.maxWall, m_form.wall)};
        std::optional<FittedWall> fitted = fitWall(outline, m_form.lump, range, m_form.wall);
        if (!fitted)
            return false;
        m_form.outline = std::move(outline);
        m_form.wall = fitted->thickness;
        m_section = std::move(fitted->section);
    }
    m_fingers = std::move(fingers);
    return true;
}

Resistance Stroke::limitMet() const
{
    constexpr double noticeable = 6; // a finger this far ahead of the clay is plainly being refused
    constexpr double atLimit = 3;
    if (m_tool == Tool::Sponge)
        return Resistance::None;
    for (const Finger& finger : m_fingers) {
        const double radius = radiusAt(m_form.outline, finger.place.height);
        if (finger.outwardLead > noticeable && radius > m_settings.maxRadius - atLimit)
            return Resistance::Widest;
        if (finger.outwardLead < -noticeable && radius < m_settings.minRadius + atLimit)
            return Resistance::Narrowest;
        if (finger.upwardLead > noticeable && m_form.height() >= m_settings.maxHeight)
            return Resistance::Tallest;
        if (finger.upwardLead < -noticeable && m_form.height() <= m_settings.minHeight)
            return Resistance::Lowest;
    }
    return Resistance::None;
}

} // namespace pottery
