#include "formats/DrawnRim.h"

#include "clay/Rim.h"
#include <array>

namespace pottery
{
namespace
{

/// Adds a rim that only falls and only leaves the wall. What curls back under it is left out.
void appendRim(Outline& outline, std::span<const Point> rim)
{
    const Point start = outline.back();
    const Point farthest =
        std::ranges::max(rim, {}, [&](Point point) { return std::abs(point.radius - start.radius); });
    const double way = farthest.radius < start.radius ? -1 : 1;
    const double leastStep = 1e-5 * start.height;
    for (const Point point : rim) {
        const Point last = outline.back();
        const double step = (point.radius - last.radius) * way;
        if (step > leastStep || point.height < last.height)
            outline.push_back({last.radius + std::max(step, leastStep) * way, std::min(point.height, last.height)});
    }
}

} // namespace

std::optional<Outline> withTurnedRim(const Outline& wall, std::span<const Point> rest)
{
    // As shares of the height.
    constexpr double mostAboveHook = 0.25;
    constexpr double leastOverhang = 0.01;
    const Point turn = wall.back();
    const auto highest = std::ranges::minmax_element(rest, {}, &Point::height).max; // the last of them
    const double height = std::max(turn.height, highest->height);
    if (std::ranges::min(rest, {}, &Point::height).height < (1 - mostRimFall) * height)
        return std::nullopt;

    Outline outline = wall;
    if (highest->height <= turn.height) {
        // The level top of a rim belongs to the rim, and was made to rise ever so little as part of the wall.
        const auto top = std::ranges::lower_bound(outline, turn.height * (1 - 1e-4), {}, &Point::height);
        std::vector<Point> rim(top + 1, outline.end());
        rim.insert(rim.end(), rest.begin(), rest.end());
        outline.erase(top + 1, outline.end());
        outline.back().height = turn.height;
        appendRim(outline, rim);
        return outline;
    }

    const std::span<const Point> hook(rest.begin(), highest);
    // A slight dip in a shoulder must not be taken for a hook.
    const bool overhangs = widestRadius(hook) > std::max(turn.radius, highest->radius) + leastOverhang * height;
    const bool cutsIn = std::ranges::any_of(hook, [&](Point point) {
        return point.height > turn.height && point.radius < radiusAt(std::array{turn, *highest}, point.height);
    });
    if (!overhangs || cutsIn || turn.height < (1 - mostAboveHook) * height)
        return std::nullopt;
    outline.push_back(*highest);
    appendRim(outline, std::vector(hook.rbegin(), hook.rend()));
    return outline;
}

} // namespace pottery
