#include "clay/Planner.h"

namespace pottery
{
namespace
{

/// Draws the wall up to a height with the rib, or presses it down with the hand.
Gesture toHeight(const Form& form, double height, const ClaySettings& settings)
{
    const Point rim = form.outline.back();
    if (height < rim.height)
        return {Tool::Hand,
                {{rim.radius, rim.height}, {rim.radius, rim.height + (height - rim.height) / settings.touchPower}}};
    Outline line(std::ranges::lower_bound(form.outline, 0.6 * rim.height, {}, &Point::height), form.outline.end());
    line.push_back({rim.radius, height});
    return tracing(line);
}

/// The stretches of a wall in the order that they are thrown: out to the belly, in to the neck, and on to the rim.
std::vector<std::span<const Point>> stagesOf(std::span<const Point> body)
{
    constexpr double shortest = 0.04; // of the height
    constexpr double overlap = 10;
    const double height = body.back().height;
    // The neck is where the wall has come in the most from below, and the belly is what it has come in from.
    size_t belly = 0;
    size_t neck = 0;
    for (size_t i = 0, widest = 0; i < body.size(); ++i) {
        widest = body[i].radius > body[widest].radius ? i : widest;
        if (body[widest].radius - body[i].radius > body[belly].radius - body[neck].radius) {
            belly = widest;
            neck = i;
        }
    }
    std::vector<std::span<const Point>> stages;
    double reached = 0;
    const auto stageTo = [&](size_t end) {
        const auto from = std::ranges::lower_bound(body, reached - overlap, {}, &Point::height);
        stages.emplace_back(from, body.begin() + static_cast<ptrdiff_t>(end) + 1);
        reached = body[end].height;
    };
    for (const size_t end : {belly, neck}) {
        if (std::min(body[end].height - reached, height - body[end].height) > shortest * height)
            stageTo(end);
    }
    stageTo(body.size() - 1);
    return stages;
}

/// The area between a wall and a stretch of another, over the area under that stretch.
double misfit(const Outline& wall, std::span<const Point> stretch)
{
    double gap = 0;
    double area = 0;
    for (size_t i = 1; i < stretch.size(); ++i) {
        const Point middle = mix(stretch[i - 1], stretch[i], 0.5);
        const double rise = stretch[i].height - stretch[i - 1].height;
        gap += rise * (middle.height > wall.back().height ? middle.radius
                                                          : std::abs(middle.radius - radiusAt(wall, middle.height)));
        area += rise * middle.radius;
    }
    return gap / area;
}

std::optional<Gesture> toTurnedRim(const Form& form, const Outline& target, const ClaySettings& settings)
{
    constexpr double leastTravel = 3;
    const Point wanted = target.back() - bodyOf(target).back();
    const Point tip = form.fullOutline().back();
    const Point travel = wanted - (tip - form.outline.back());
    const Point end = tip + travel * (1 / settings.touchPower);
    const Gesture gesture{Tool::Rim, {{tip.radius, tip.height}, {end.radius, end.height}}};
    if (length(after(form, gesture, settings).fullOutline().back() - tip) < leastTravel)
        return std::nullopt;
    return gesture;
}

double clayFor(const Outline& outline, double wall)
{
    return formOf(outline, wall).lump;
}

} // namespace

std::optional<Gesture> nextGesture(const Form& form, const Outline& target, const ClaySettings& settings)
{
    constexpr double leastGain = 0.006;
    const std::span<const Point> body = bodyOf(target);
    const double height = std::clamp(body.back().height, settings.lowestPot(), settings.maxHeight);
    // A little height comes with the rim. If the clay will not stretch so far yet, narrowing it comes first.
    if (const double rise = height - form.height(); rise > 0.08 * height || rise < -0.004 * height) {
        Gesture gesture = toHeight(form, height, settings);
        if (std::abs(after(form, gesture, settings).height() - height) < std::abs(rise) / 4)
            return gesture;
    }

    for (const std::span<const Point> stage : stagesOf(body)) {
        const double now = misfit(form.outline, stage);
        if (now < leastGain)
            continue;
        Gesture gesture = tracing(stage);
        if (const double then = misfit(after(form, gesture, settings).outline, stage);
            then < std::min(now - leastGain, 0.7 * now))
            return gesture;
    }
    Gesture whole = tracing(body);
    if (misfit(after(form, whole, settings).outline, body) < misfit(form.outline, body) - leastGain / 2)
        return whole;
    return toTurnedRim(form, target, settings);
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
    double scale = std::min({1.0, settings.maxHeight / heightOf(target), settings.maxRadius / widestRadius(target)});
    while (clayFor(scaled(target, scale), 1.08 * settings.minWall) > lump)
        scale *= 0.98;
    return scale;
}

Thrown throwToward(const Outline& target, const ClaySettings& settings)
{
    Thrown thrown{.lump = lumpFor(target, settings)};
    thrown.form = startingCylinder(settings, thrown.lump);
    while (thrown.gestures.size() < Thrown::mostGestures) {
        std::optional<Gesture> gesture = nextGesture(thrown.form, target, settings);
        if (!gesture)
            break;
        thrown.form = after(thrown.form, *gesture, settings);
        thrown.gestures.push_back(std::move(*gesture));
    }
    return thrown;
}

} // namespace pottery
