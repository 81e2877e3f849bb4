#include "clay/Wall.h"

namespace pottery
{
namespace
{

constexpr int arcSteps = 6;

/// How a rounded corner is sampled: `rise` goes from 0 to 1 while the arc draws in by `pull`, from 0 to 1.
struct ArcStep {
    double rise;
    double pull;
};

const std::array<ArcStep, arcSteps + 1>& quarterCircle()
{
    static const auto steps = [] {
        std::array<ArcStep, arcSteps + 1> result{};
        for (int i = 0; i < arcSteps; ++i)
            result.at(i) = {std::sin(pi / 2 * i / arcSteps), 1 - std::cos(pi / 2 * i / arcSteps)};
        result.back() = {1, 1};
        return result;
    }();
    return steps;
}

/// Copies a rising polyline upward, stretch by stretch, rounding its corners on the way.
/// Every change is one of radius alone, so what does not cross before cannot cross after.
class Tracer
{
public:
    Tracer(std::span<const Point> source, std::vector<Point>& target) : m_source(source), m_target(target) {}

    /// Follows the source unchanged up to a height.
    void follow(double height)
    {
        for (; m_next < m_source.size() && m_source[m_next].height < height; ++m_next)
            add(m_source[m_next]);
    }

    /// Starts flat at `bottom`, drawn in by a share of the radius, and curves up to join the source.
    void roundFrom(double bottom, double size, double share)
    {
        for (int i = arcSteps; i >= 0; --i) {
            const ArcStep step = quarterCircle().at(i);
            const double height = bottom + size * (1 - step.rise);
            // The source's own points are kept, because a chord across them could cut into the wall.
            for (; i < arcSteps && m_next < m_source.size() && m_source[m_next].height < height; ++m_next) {
                const Point point = m_source[m_next];
                const ArcStep below = quarterCircle().at(i + 1);
                const double pull =
                    mix(step.pull, below.pull, (height - point.height) / size / (below.rise - step.rise));
                add({point.radius * (1 - share * pull), point.height});
            }
            const Point point = skipTo(height);
            add({point.radius * (1 - share * step.pull), point.height});
        }
    }

    /// Bends outward between two heights, to stand upright at `radius` if the source is narrower.
    void swellTo(double radius, double from, double to)
    {
        const auto addSwollen = [&](Point point) {
            const double gap = std::max(0.0, radius - point.radius);
            add({point.radius + gap * smoothstep(from, to, point.height), point.height});
        };
        for (int i = 0; i <= arcSteps; ++i) {
            const double height = mix(from, to, static_cast<double>(i) / arcSteps);
            for (; m_next < m_source.size() && m_source[m_next].height < height; ++m_next)
                addSwollen(m_source[m_next]);
            addSwollen(skipTo(height));
        }
    }

    /// Leaves the source `size` below `crest`, never narrower than `leastRadius`, and curves over to end flat there.
    void roundTo(Point crest, double size, double leastRadius)
    {
        for (const ArcStep step : quarterCircle()) {
            const Point point = skipTo(crest.height - size * (1 - step.rise));
            add({mix(std::max(point.radius, leastRadius), crest.radius, step.pull), point.height});
        }
    }

private:
    Point skipTo(double height)
    {
        while (m_next < m_source.size() && m_source[m_next].height <= height)
            ++m_next;
        const size_t below = std::clamp<size_t>(m_next, 1, m_source.size() - 1) - 1;
        return {radiusAt(m_source.subspan(below, 2), height), height};
    }

    void add(Point point)
    {
        constexpr double tooClose = 0.002; // such a sliver would have no usable direction
        const Point step = point - m_target.back();
        if (m_target.size() > 1 && dot(step, step) < tooClose * tooClose)
            m_target.pop_back();
        m_target.push_back(point);
    }

    std::span<const Point> m_source;
    std::vector<Point>& m_target;
    size_t m_next = 0;
};

/// The height from which the hollow is open all the way up. Below it a tapering bottom is solid.
double floorHeight(std::span<const Point> inner, double lowest, double leastRadius)
{
    for (size_t i = inner.size() - 1; i > 0 && inner[i].height > lowest; --i) {
        const Point low = inner[i - 1];
        const Point high = inner[i];
        if (low.radius < leastRadius) {
            const double opening =
                mix(low.height, high.height, (leastRadius - low.radius) / (high.radius - low.radius));
            return std::max(lowest, opening);
        }
    }
    return lowest;
}

double narrowestBelow(const Outline& outline, double height)
{
    double narrowest = radiusAt(outline, height);
    for (size_t i = 0; outline[i].height < height; ++i)
        narrowest = std::min(narrowest, outline[i].radius);
    return narrowest;
}

Section build(const Outline& outline, const Inset& inset, double wall)
{
    const Point rim = outline.back();
    const double lip = wall / 2;
    const Point crest{rim.radius - lip, rim.height};
    const double foot = narrowestBelow(outline, wall);
    const double recess = std::min(1.5, wall / 4);
    const double bevel = std::min(recess, foot / 4);
    const double footRingInside = foot - bevel - std::min(wall, foot / 4);

    Section section;
    std::vector<Point>& points = section.points;
    points.reserve(2 * outline.size() + 96);
    const auto endPart = [&](Part part, size_t index) { section.partEnds.at(static_cast<size_t>(part)) = index; };

    points = {{0, recess}, {footRingInside - bevel, recess}, {footRingInside, 0}};
    endPart(Part::OuterBase, points.size());
    Tracer outside(outline, points);
    outside.roundFrom(0, recess, bevel / outline.front().radius);
    outside.follow(rim.height - 3 * lip);
    // A round lip would cut the tip off a flaring wall. Turning the wall out keeps the outline's full width.
    outside.swellTo(rim.radius, rim.height - 3 * lip, rim.height - lip);
    endPart(Part::OuterWall, points.size() - 1);
    outside.roundTo(crest, lip, rim.radius);

    const std::vector<Point> inner = inset.at(wall);
    const double floor = floorHeight(inner, recess + wall, wall / 10);
    const double floorRadius = radiusAt(inner, floor);
    const double fillet = std::min(0.8 * wall, 0.6 * floorRadius);
    std::vector<Point> hollow;
    hollow.reserve(inner.size() + 32);
    hollow.push_back({0, floor});
    Tracer inside(inner, hollow);
    inside.roundFrom(floor, fillet, fillet / floorRadius);
    inside.follow(rim.height - lip);
    inside.roundTo(crest, lip, 0);

    endPart(Part::Rim, points.size() - 1 + arcSteps);
    points.insert(points.end(), hollow.rbegin() + 1, hollow.rend());
    endPart(Part::InnerWall, points.size() - 2);
    endPart(Part::InnerFloor, points.size() - 1);
    return section;
}

} // namespace

double thickestWall(const Outline& outline)
{
    return std::min(0.75 * neckRadius(outline), outline.back().height / 5);
}

Section sectionOf(const Outline& outline, double wall)
{
    return build(outline, Inset(outline), wall);
}

std::optional<FittedWall> fitWall(const Outline& outline, double clay, WallRange range, double guess)
{
    constexpr double tolerance = 2e-4;
    constexpr int mostTries = 24;
    range.thickest = std::min(range.thickest, thickestWall(outline));
    if (range.thickest < range.thinnest)
        return std::nullopt;

    const Inset inset(outline);
    double wall = std::clamp(guess, range.thinnest, range.thickest);
    double lastWall = 0;
    double lastUsed = 0;
    for (int attempt = 0; attempt < mostTries; ++attempt) {
        Section section = build(outline, inset, wall);
        const double used = section.clayVolume();
        if (std::abs(used - clay) <= tolerance * clay || (used < clay && wall == range.thickest))
            return FittedWall{wall, std::move(section)};
        if (used > clay && wall == range.thinnest)
            break;
        // The secant method. Volume is nearly proportional to thickness, so it needs two or three tries.
        const double slope = std::max((used - lastUsed) / (wall - lastWall), used / wall / 10);
        lastWall = wall;
        lastUsed = used;
        wall = std::clamp(wall + (clay - used) / slope, range.thinnest, range.thickest);
    }
    return std::nullopt;
}

} // namespace pottery
