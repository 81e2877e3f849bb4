#include "clay/Tools.h"

namespace pottery
{
namespace
{

/// The lowest share of the height moves as one, and so stays a foot that the pot can stand on.
constexpr double footShare = 0.05;

} // namespace

double reachOf(Tool tool, const Outline& outline, const ClaySettings& settings)
{
    constexpr std::array shares{1.0, 0.22, 0.6, 0.5, 0.8, 0.45, 0.22, 0.22};
    constexpr double leastScale = 100; // a hand does not shrink to fit a low bowl
    // Nor does a fingertip grow with a tall vase, which could then have no short neck.
    const double mostScale = tool == Tool::Fingertip ? 180 : INFINITY;
    const double layer = std::clamp(outline.back().height, leastScale, mostScale) / settings.layerCount;
    return shares.at(static_cast<size_t>(tool)) * settings.influenceLayers * layer;
}

double falloff(Tool tool, double away)
{
    const double near = std::max(0.0, 1 - std::abs(away));
    if (tool == Tool::Edge)
        return near;
    const double dome = near * (2 - near);
    return dome * dome;
}

double neckAbove(const Outline& outline, double height)
{
    const std::span above(std::ranges::upper_bound(outline, height, {}, &Point::height), outline.end());
    if (above.empty())
        return INFINITY;
    const double here = radiusAt(outline, height);
    const double neck = std::ranges::min(above, {}, &Point::radius).radius;
    if (neck > 0.75 * here)
        return INFINITY;
    return std::ranges::find_if(above, [&](Point point) { return point.radius < mix(neck, here, 0.06); })->height;
}

void pushWall(Outline& outline, Tool tool, double height, double distance, const ClaySettings& settings, double ceiling)
{
    constexpr double brakingDistance = 8; // stopping dead at a limit would leave a crease
    const double potHeight = outline.back().height;
    const double footTop = footShare * potHeight;
    const double centre = std::clamp(height, footTop, potHeight);
    const double perReach = 1 / reachOf(tool, outline, settings);
    constexpr double leastReach = 4;
    const double perReachUp = std::max(perReach, 1 / std::max(ceiling - centre, leastReach));

    // The foot sticks to the wheel unless it is touched itself, so a belly springs from it.
    const double stickiness = tool == Tool::Edge ? 0 : smoothstep(2 * footTop, 6 * footTop, centre);
    const double heldBack = stickiness * falloff(tool, (footTop - centre) * perReach);
    const double perDrop = 1 / std::max(centre - footTop, footTop);

    for (Point& point : outline) {
        const double above = std::max(point.height, footTop) - centre;
        const double drop = std::max(0.0, -above * perDrop);
        const double effect =
            std::max(0.0, falloff(tool, above * (above > 0 ? perReachUp : perReach)) - heldBack * drop * drop * drop);
        const double room = distance > 0 ? settings.maxRadius - point.radius : point.radius - settings.minRadius;
        const double brake = std::clamp(room / std::max(brakingDistance, 2 * std::abs(distance)), 0.0, 1.0);
        point.radius += distance * effect * brake;
    }
}

void raiseRim(Outline& outline, double distance, const ClaySettings& settings)
{
    const double before = outline.back().height;
    // A pot made under other limits may move toward these, but never jumps to them.
    const double after =
        std::clamp(before + distance, std::min(before, settings.lowestPot()), std::max(before, settings.maxHeight));
    const double factor = after / before;
    for (Point& point : outline)
        point.height *= factor;
    outline.back().height = after;
}

void smoothWall(Outline& outline, double height, double distance, const ClaySettings& settings)
{
    constexpr double travelToSmooth = 25;
    constexpr int samples = 4;
    const double potHeight = outline.back().height;
    const double footTop = footShare * potHeight;
    const double reach = reachOf(Tool::Sponge, outline, settings);
    const double strength = 1 - std::exp(-distance / travelToSmooth);
    const Outline before = outline;
    for (Point& point : outline) {
        const double effect = falloff(Tool::Sponge, (point.height - height) / reach);
        // A window that is even on both sides leaves a straight wall, the foot and the rim where they are.
        const double window = std::min({reach / 3, point.height - footTop, potHeight - point.height});
        if (effect <= 0 || window <= 0)
            continue;
        double sum = 0;
        for (int i = 1 - samples; i < samples; ++i)
            sum += (samples - std::abs(i)) * radiusAt(before, point.height + window * i / samples);
        point.radius = mix(point.radius, sum / (samples * samples), effect * strength);
    }
}

} // namespace pottery
