#include "knead/Opening.h"

#include "mesh/Atlas.h"

namespace pottery
{
namespace
{

constexpr double domeRadius = 1.1;
constexpr double domeCap = 0.92;

Section withVolume(Section section, double volume)
{
    const double scale = std::cbrt(volume / section.clayVolume());
    for (Point& point : section.points)
        point = point * scale;
    return section;
}

/// The dome, with one point for each of the pot's.
Section domeFor(const Section& pot)
{
    // Where each part begins and ends, in degrees above level from the dome's centre.
    constexpr std::array<double, allParts.size() + 1> angles{-90, -33, 28, 34, 86, 90};
    const Surface surface(pot);
    Section dome = pot;
    for (const Part part : allParts) {
        const auto number = static_cast<size_t>(part);
        const double start = surface.arcAt(pot.first(part));
        for (size_t i = pot.first(part); i <= pot.last(part); ++i) {
            const double share = (surface.arcAt(i) - start) / (surface.arcAt(pot.last(part)) - start);
            const double angle = mix(angles[number], angles[number + 1], share) * pi / 180;
            const double radius = dome::radiusToward(std::sin(angle));
            dome.points[i] = {radius * std::cos(angle), dome::centreHeight + radius * std::sin(angle)};
        }
    }
    dome.points.front().radius = 0;
    dome.points.back().radius = 0;
    return withVolume(std::move(dome), pot.clayVolume());
}

} // namespace

double dome::radiusToward(double rise)
{
    // Two superellipses: a round cap, and a base with a flat bottom.
    const double power = rise > 0 ? 2.3 : 9;
    const double outward = std::sqrt(std::max(0.0, 1 - rise * rise)) / domeRadius;
    const double upward = std::abs(rise) / (rise > 0 ? domeCap : centreHeight);
    return std::pow(std::pow(outward, power) + std::pow(upward, power), -1 / power);
}

Section opening(const Section& pot, double share)
{
    Section now = domeFor(pot);
    const double well = smoothstep(0, 0.5, share);
    const double pull = smoothstep(0.25, 1, share);
    const Point edge = now.points[pot.last(Part::Rim)];
    for (size_t i = 0; i < now.points.size(); ++i) {
        Point point = now.points[i];
        if (i > pot.last(Part::Rim)) { // thumbs press the middle down, and the clay around them rolls over the edge
            const double fromEdge = point.radius / edge.radius;
            const double depth = point.height - 0.25 * edge.height;
            point.height -= well * depth * smoothstep(0.8, 0.2, fromEdge);
        }
        now.points[i] = mix(point, pot.points[i], pull);
    }
    return withVolume(std::move(now), pot.clayVolume());
}

} // namespace pottery
