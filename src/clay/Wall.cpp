#include "clay/Wall.h"

#include "clay/Inset.h"
#include "clay/Rim.h"

namespace pottery
{
namespace
{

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

/// From the centre of the base to the crest of the lip.
Face outerFace(const Form& form, double footWall, double lipWall, double recess, double depth)
{
    const Outline& outline = form.outline;
    const Point rim = outline.back();
    const double lip = lipWall / 2;
    const double foot = narrowestBelow(outline, std::max(footWall, depth + recess));
    const double bevel = std::min(recess, foot / 4);
    const double ringInside = foot - bevel - std::min(form.footDepth > 0 ? footWall / 2 + 2 : footWall, foot / 4);

    Face face;
    face.points.reserve(2 * outline.size() + 96);
    face.points = {{0, depth}, {ringInside - bevel, depth}, {ringInside, 0}};
    Tracer outside(outline, face.points);
    outside.roundFrom(0, recess, bevel / outline.front().radius);
    outside.follow(rim.height - 3 * lip);
    // A round lip would cut the tip off a flaring wall. Turning the wall out keeps the outline's full width.
    outside.swellTo(rim.radius, rim.height - 3 * lip, rim.height - lip);
    face.rimStart = face.points.size() - 1;
    endOuterFace(outside, rim, lipWall, bodyLipOf(form));
    return face;
}

/// From the centre of the floor to the crest of the lip.
Face innerFace(const Form& form, std::span<const Point> inner, double footWall, double lipWall, double depth)
{
    const double floor = floorHeight(inner, depth + footWall, footWall / 10);
    const double floorRadius = radiusAt(inner, floor);
    const double fillet = std::min(0.8 * footWall, 0.6 * floorRadius);
    Face face;
    face.points.reserve(inner.size() + 32);
    face.points.push_back({0, floor});
    Tracer inside(inner, face.points);
    inside.roundFrom(floor, fillet, fillet / floorRadius);
    endInnerFace(inside, inner, form.outline.back(), lipWall, bodyLipOf(form));
    face.rimStart = face.points.size() - 1 - Tracer::arcSteps;
    return face;
}

Section build(const Form& form, const Inset& inset)
{
    constexpr size_t baseEnd = 3;
    const std::vector<double> walls =
        form.wallLimits.empty() && form.lip != Lip::Tapered ? std::vector<double>() : form.walls();
    const double footWall = walls.empty() ? form.wall : walls.front();
    const double lipWall = walls.empty() ? form.wall : walls.back();
    const double recess = std::min(1.5, footWall / 4);
    const double depth = std::clamp(form.footDepth, recess, form.height() / 4);
    Face outer = outerFace(form, footWall, lipWall, recess, depth);
    Face inner = innerFace(form, walls.empty() ? inset.at(form.wall) : inset.at(walls), footWall, lipWall, depth);
    addRim(form, lipWall, outer, inner);

    Section section{std::move(outer.points)};
    std::vector<Point>& points = section.points;
    const bool sharesCrest = length(points.back() - inner.points.back()) < 1e-6;
    points.insert(points.end(), inner.points.rbegin() + (sharesCrest ? 1 : 0), inner.points.rend());
    const size_t last = points.size() - 1;
    section.partEnds = {baseEnd, outer.rimStart, last - inner.rimStart, last - 1, last};
    return section;
}

} // namespace

double thickestWall(const Outline& outline)
{
    return std::min(0.75 * neckRadius(outline), outline.back().height / 5);
}

Section sectionOf(const Form& form)
{
    return build(form, Inset(form.outline));
}

std::optional<Section> fitWall(Form& form, WallRange range)
{
    constexpr double tolerance = 2e-4;
    constexpr int mostTries = 24;
    const double clay = form.lump;
    if (!form.wallLimits.empty()) {
        const double most = std::ranges::max(form.wallLimits);
        range = {std::min(range.thinnest, most), std::min(range.thickest, most)};
    }
    range.thickest = std::min(range.thickest, thickestWall(form.outline));
    if (range.thickest < range.thinnest)
        return std::nullopt;

    const Inset inset(form.outline);
    double& wall = form.wall;
    wall = std::clamp(wall, range.thinnest, range.thickest);
    double lastWall = 0;
    double lastUsed = 0;
    for (int attempt = 0; attempt < mostTries; ++attempt) {
        Section section = build(form, inset);
        const double used = section.clayVolume();
        if (std::abs(used - clay) <= tolerance * clay || (used < clay && wall == range.thickest))
            return section;
        if (used > clay && wall == range.thinnest)
            break;
        // The secant method. Volume is nearly proportional to thickness, so it needs two or three tries.
        const double slope = std::max((used - lastUsed) / (wall - lastWall), used / wall / 100);
        lastWall = wall;
        lastUsed = used;
        wall = std::clamp(wall + (clay - used) / slope, range.thinnest, range.thickest);
    }
    return std::nullopt;
}

} // namespace pottery
