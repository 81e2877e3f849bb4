#include "clay/Pushing.h"

namespace pottery
{
namespace
{

/// Moves are cut into steps of this length, so that slow and fast touchscreens give the same pot.
constexpr double longestPush = 0.3;
constexpr int stepsAtOnce = 24;

/// The part of a step that pushes the clay, for a finger that is `lead` ahead of it.
double pushOf(double step, double lead)
{
    return std::clamp(lead, std::min(step, 0.0), std::max(step, 0.0));
}

} // namespace

void Pushing::hold(WetClay& clay, int finger, FingerPlace place)
{
    const Form& form = clay.form();
    m_fingers.push_back({finger, place, place, neckAbove(form.outline, place.height) / form.height()});
}

void Pushing::lift(WetClay& /*clay*/, int finger)
{
    std::erase_if(m_fingers, [=](const Finger& held) { return held.id == finger; });
}

Resistance Pushing::move(WetClay& clay, std::span<const FingerMove> moves)
{
    const ClaySettings& settings = clay.settings();
    double longest = 0;
    for (Finger& finger : m_fingers) {
        if (const auto move = std::ranges::find(moves, finger.id, &FingerMove::finger); move != moves.end())
            finger.goal = move->to;
        longest = std::max({longest, std::abs(finger.goal.across - finger.place.across),
                            std::abs(finger.goal.height - finger.place.height)});
    }

    bool followed = true;
    for (int left = static_cast<int>(std::ceil(longest / longestPush)); left > 0;) {
        // Fitting the wall is the costly part, so it is done once for many steps while the clay cannot run out.
        const int steps = std::min(left, stepsAtOnce);
        Outline outline = clay.form().outline;
        std::vector<Finger> fingers = m_fingers;
        const bool hasClayToSpare = clay.form().wall > 1.05 * settings.minWall;
        for (int i = 0; hasClayToSpare && i < steps; ++i) {
            stepOn(fingers, left - i, settings.touchPower);
            work(outline, fingers, 1, 1, settings);
        }
        if (hasClayToSpare && adopt(clay, std::move(outline), std::move(fingers))) {
            left -= steps;
            followed = true;
        } else {
            stepOn(m_fingers, left--, settings.touchPower);
            followed = workAsClayAllows(clay);
        }
    }
    return followed ? limitMet(clay.form(), settings) : Resistance::ThinWall;
}

void Pushing::stepOn(std::vector<Finger>& fingers, int stepsLeft, double touchPower)
{
    for (Finger& finger : fingers) {
        const FingerPlace next = between(finger.place, finger.goal, 1.0 / stepsLeft);
        finger.outwardStep = (std::abs(next.across) - std::abs(finger.place.across)) * touchPower;
        finger.upwardStep = (next.height - finger.place.height) * touchPower;
        finger.outwardLead += finger.outwardStep;
        finger.upwardLead += finger.upwardStep;
        finger.place = next;
    }
}

/// False if the wall is too thin to take the whole step. A direction that frees clay is then taken whole, and the rest
/// as far as the clay goes.
bool Pushing::workAsClayAllows(WetClay& clay)
{
    const auto attempt = [&](double outwardShare, double upwardShare, bool mustFreeClay) {
        Form next = clay.form();
        std::vector<Finger> fingers = m_fingers;
        work(next.outline, fingers, outwardShare, upwardShare, clay.settings());
        next.wall = std::min(next.wall, thickestWall(next.outline));
        if (mustFreeClay && next.section().clayVolume() >= clay.section().clayVolume())
            return false;
        return adopt(clay, std::move(next.outline), std::move(fingers));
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
void Pushing::work(Outline& outline, std::vector<Finger>& fingers, double outwardShare, double upwardShare,
                   const ClaySettings& settings) const
{
    const auto midway = [&](const Finger& finger) {
        return finger.place.height - finger.upwardStep / settings.touchPower / 2;
    };
    const auto raiseHalf = [&](double stillToCome) {
        for (const Finger& finger : fingers) {
            const double push =
                pushOf(finger.upwardStep * upwardShare / 2, finger.upwardLead - finger.upwardStep * stillToCome);
            if (push == 0)
                continue;
            const double before = outline.back().height;
            raiseRim(outline, push, settings);
            for (Finger& other : fingers)
                other.upwardLead -= outline.back().height - before;
        }
    };

    if (m_tool == Tool::Sponge) {
        for (const Finger& finger : fingers) {
            const double travel = std::hypot(finger.outwardStep * outwardShare, finger.upwardStep * upwardShare);
            smoothWall(outline, midway(finger), travel, settings);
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
        pushWall(outline, m_tool, midway(finger), push, settings, finger.neck * outline.back().height);
        for (Finger& other : fingers)
            other.outwardLead -= radiusAt(outline, midway(other));
    }
    raiseHalf(0);
}

bool Pushing::adopt(WetClay& clay, Outline outline, std::vector<Finger> fingers)
{
    if (!clay.reshape(std::move(outline)))
        return false;
    m_fingers = std::move(fingers);
    return true;
}

Resistance Pushing::limitMet(const Form& form, const ClaySettings& settings) const
{
    constexpr double noticeable = 6; // a finger this far ahead of the clay is plainly being refused
    constexpr double atLimit = 3;
    if (m_tool == Tool::Sponge)
        return Resistance::None;
    for (const Finger& finger : m_fingers) {
        const double radius = radiusAt(form.outline, finger.place.height);
        if (finger.outwardLead > noticeable && radius > settings.maxRadius - atLimit)
            return Resistance::Widest;
        if (finger.outwardLead < -noticeable && radius < settings.minRadius + atLimit)
            return Resistance::Narrowest;
        if (finger.upwardLead > noticeable && form.height() >= settings.maxHeight)
            return Resistance::Tallest;
        if (finger.upwardLead < -noticeable && form.height() <= settings.lowestPot())
            return Resistance::Lowest;
    }
    return Resistance::None;
}

} // namespace pottery
