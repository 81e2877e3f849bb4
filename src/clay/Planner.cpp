#include "clay/Planner.h"

#include "clay/Likeness.h"
#include "clay/Pulls.h"

namespace pottery
{
namespace
{

Gesture gestureOf(const Pulls::Pull& pull, const Form& form, const ClaySettings& settings)
{
    const double radius = radiusAt(form.outline, pull.height);
    const double distance = std::clamp(pull.distance, std::min(0.0, settings.minRadius - radius),
                                       std::max(0.0, settings.maxRadius - radius));
    return {pull.tool, {radius, pull.height}, {std::max(0.0, radius + distance / settings.touchPower), pull.height}};
}

void make(const Gesture& gesture, Thrown& thrown, const ClaySettings& settings)
{
    thrown.form = after(thrown.form, gesture, settings);
    thrown.gestures.push_back(gesture);
}

/// Makes the most useful stroke again and again, until the pot is near enough or none is left.
void refine(Thrown& thrown, const Outline& target, double enough, const ClaySettings& settings)
{
    while (thrown.gestures.size() < Thrown::mostGestures && overlap(thrown.form.outline, target) < enough) {
        const std::optional<Gesture> gesture = nextGesture(thrown.form, target, settings);
        if (!gesture)
            return;
        make(*gesture, thrown, settings);
    }
}

/// Pulls that are chosen together leave a fair curve, where each one's own best would leave ripples.
void pullTogether(Thrown& thrown, const Outline& target, size_t count, const ClaySettings& settings)
{
    constexpr double leastDistance = 0.3;
    std::vector<Pulls::Pull> pulls = Pulls(thrown.form.outline, target, settings).choose(count);
    while (!pulls.empty()) {
        Pulls(thrown.form.outline, target, settings).balance(pulls);
        // Broad and long pulls go first, but one that would run into a limit waits for its neighbours.
        const bool isShortOfClay = thrown.form.wall < 1.7 * settings.minWall;
        const auto next = std::ranges::max_element(pulls, {}, [&](const Pulls::Pull& pull) {
            const double end = radiusAt(thrown.form.outline, pull.height) + pull.distance;
            const bool isFree = end > settings.minRadius + 6 && end < settings.maxRadius - 6;
            return std::tuple(isFree, pull.tool == Tool::Hand, isShortOfClay && pull.distance < 0,
                              std::abs(pull.distance));
        });
        if (std::abs(next->distance) > leastDistance)
            make(gestureOf(*next, thrown.form, settings), thrown, settings);
        pulls.erase(next);
    }
}

/// The rub with the sponge that brings the overlap highest, if any brings it above `toBeat`.
std::optional<Gesture> bestRub(const Form& form, const Outline& target, double toBeat, const ClaySettings& settings)
{
    constexpr int levels = 8;
    const auto placeAt = [&](int level) {
        const double height = form.height() * level / levels;
        return FingerPlace{radiusAt(form.outline, height), height};
    };
    std::optional<Gesture> best;
    for (int level = 0; level < levels; ++level) {
        const Gesture rub{Tool::Sponge, placeAt(level), placeAt(level + 1)};
        if (const double result = overlap(after(form, rub, settings).outline, target); result > toBeat) {
            toBeat = result;
            best = rub;
        }
    }
    return best;
}

void smooth(Thrown& thrown, const Outline& target, const ClaySettings& settings)
{
    while (thrown.gestures.size() < Thrown::mostGestures) {
        const auto rub = bestRub(thrown.form, target, overlap(thrown.form.outline, target) + 1e-4, settings);
        if (!rub)
            return;
        make(*rub, thrown, settings);
    }
}

double clayFor(const Outline& outline, double wall)
{
    return formOf(outline, wall).lump;
}

} // namespace

Form after(const Form& form, const Gesture& gesture, const ClaySettings& settings, double share)
{
    Stroke stroke(form, gesture.tool, settings);
    stroke.hold(0, gesture.from);
    stroke.move(std::array{FingerMove{
        0, {mix(gesture.from.across, gesture.to.across, share), mix(gesture.from.height, gesture.to.height, share)}}});
    return stroke.form();
}

std::optional<Gesture> nextGesture(const Form& form, const Outline& target, const ClaySettings& settings)
{
    constexpr double leastGain = 0.0004;
    constexpr size_t mostTries = 60;
    const double shortest = 0.012 * form.height(); // less is lost in a finger's tremor
    // The height comes first, because raising the wall moves everything that has been shaped. If the clay will not
    // stretch so far, narrowing it comes before that.
    const double rise = std::clamp(target.back().height, settings.minHeight, settings.maxHeight) - form.height();
    const double grip = form.height() * (rise > 0 ? 0.6 : 0.95);
    const double radius = radiusAt(form.outline, grip);
    const Gesture raising{Tool::Hand, {radius, grip}, {radius, grip + rise / settings.touchPower}};
    if (std::abs(rise) > shortest &&
        std::abs(after(form, raising, settings).height() - form.height()) > std::abs(rise) / 2)
        return raising;

    // Shapes are compared at one height, as the pulls were chosen.
    Outline level = target;
    for (Point& point : level)
        point.height *= form.height() / target.back().height;
    const double now = overlap(form.outline, level);
    const std::vector<Pulls::Pull> pulls = Pulls(form.outline, target, settings).singly();
    for (const Pulls::Pull& pull : std::span(pulls).first(mostTries)) {
        const Gesture gesture = gestureOf(pull, form, settings);
        if (std::abs(gesture.to.across - gesture.from.across) < shortest)
            continue;
        const double result = overlap(after(form, gesture, settings).outline, level);
        if (result > now + 10 * leastGain)
            return gesture;
        if (result > now + leastGain) // on a bumpy wall the sponge may do more
            return bestRub(form, level, result, settings).value_or(gesture);
    }
    return bestRub(form, level, now + leastGain, settings);
}

LumpSize lumpFor(const Outline& target, const ClaySettings& settings)
{
    const double needed = clayFor(target, 1.6 * settings.minWall);
    for (const LumpSize size : {LumpSize::Small, LumpSize::Medium}) {
        if (startingCylinder(settings, size).lump >= needed)
            return size;
    }
    return LumpSize::Large;
}

double scaleToFit(const Outline& target, const ClaySettings& settings)
{
    const double lump = startingCylinder(settings, LumpSize::Large).lump;
    double scale =
        std::min({1.0, settings.maxHeight / target.back().height, settings.maxRadius / widestRadius(target)});
    while (clayFor(scaled(target, scale), 1.08 * settings.minWall) > lump)
        scale *= 0.98;
    return scale;
}

Thrown throwToward(const Outline& target, const ClaySettings& settings)
{
    constexpr double enough = 0.98;
    Thrown raised{.lump = lumpFor(target, settings)};
    raised.form = startingCylinder(settings, raised.lump);
    if (const auto first = nextGesture(raised.form, target, settings); first && first->to.height != first->from.height)
        make(*first, raised, settings);

    // Near the clay's limits the wall does not follow in proportion. Planning less and feeling the way then does
    // better.
    Thrown best = raised;
    for (const size_t planned : {20, 14, 8, 0}) {
        Thrown thrown = raised;
        pullTogether(thrown, target, planned, settings);
        refine(thrown, target, planned == 20 ? enough - 0.02 : enough + 0.005, settings);
        smooth(thrown, target, settings);
        if (overlap(thrown.form.outline, target) > overlap(best.form.outline, target))
            best = std::move(thrown);
        if (overlap(best.form.outline, target) >= enough)
            break;
    }
    return best;
}

} // namespace pottery
