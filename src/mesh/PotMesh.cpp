#include "mesh/PotMesh.h"

#include "mesh/Atlas.h"

namespace pottery
{
namespace
{

Ring ringOf(Part part, double share, Point point, Point normal)
{
    if (!atlas::isDisc(part))
        return {Ring::Kind::Strip, point, normal, {0, atlas::stripV(part, share)}};
    const Ring::Kind kind = point.radius > 0 ? Ring::Kind::Disc : Ring::Kind::Centre;
    if (part == Part::OuterBase)
        return {kind, point, normal, atlas::baseCentre, -atlas::discRadius * share};
    return {kind, point, normal, atlas::floorCentre, atlas::discRadius * (1 - share)};
}

/// For each point of a part, how many bands the stretch up to it needs.
std::vector<double> bandsNeeded(const Surface& surface, Part part, double tolerance)
{
    constexpr double longestBand = 400; // in tolerances; longer bands shear the texture on a cone
    constexpr double turnPerBand = 8;   // in radians per tolerance; sharper turns show in the shading
    const size_t first = surface.section().first(part);
    std::vector<double> needed(surface.section().of(part).size());
    for (size_t i = 1; i < needed.size(); ++i) {
        const double run = surface.arcAt(first + i) - surface.arcAt(first + i - 1);
        const Point before = surface.normalAt(first + i - 1);
        const Point after = surface.normalAt(first + i);
        const double turn = std::abs(before.radius - after.radius) + std::abs(before.height - after.height);
        // A chord across an arc strays from it by an eighth of its length times the angle turned.
        needed[i] = needed[i - 1] + std::sqrt(run * turn / (8 * tolerance)) +
                    (run / longestBand + turn / turnPerBand) / tolerance;
    }
    return needed;
}

} // namespace

std::vector<Ring> potRings(const Section& section, double tolerance)
{
    const Surface surface(section);
    std::vector<Ring> rings;
    rings.reserve(section.points.size() + 64);
    for (const Part part : allParts) {
        const size_t first = section.first(part);
        const size_t last = section.last(part);
        const double startArc = surface.arcAt(first);
        const double perArc = 1 / (surface.arcAt(last) - startArc);
        const auto add = [&](size_t index, double onward) {
            const size_t next = onward > 0 ? index + 1 : index;
            const double arc = mix(surface.arcAt(index), surface.arcAt(next), onward);
            const Point normal = mix(surface.normalAt(index), surface.normalAt(next), onward);
            rings.push_back(ringOf(part, (arc - startArc) * perArc,
                                   mix(section.points[index], section.points[next], onward),
                                   onward > 0 ? unit(normal) : normal));
        };

        if (part != Part::Rim && part != Part::InnerWall) // within the strip, parts share their border
            add(first, 0);
        if (part != Part::OuterWall && part != Part::InnerWall) {
            for (size_t index = first + 1; index <= last; ++index)
                add(index, 0);
            continue;
        }

        // The count is rounded up generously, so that it seldom changes and the triangles can be kept.
        constexpr int bandsAtOnce = 8;
        const std::vector<double> needed = bandsNeeded(surface, part, tolerance);
        const int bands = bandsAtOnce * static_cast<int>(std::ceil(needed.back() / bandsAtOnce));
        const double spacing = needed.back() / bands;
        size_t below = 0;
        for (int band = 1; band < bands; ++band) {
            const double goal = band * spacing;
            while (needed[below + 1] < goal)
                ++below;
            const double behind = goal - needed[below];
            const double ahead = needed[below + 1] - goal;
            // A ring moves onto a nearby point of the section, so that corners stay sharp.
            if (std::min(behind, ahead) < 0.499 * spacing)
                add(first + below + (behind < ahead ? 0 : 1), 0);
            else
                add(first + below, behind / (behind + ahead));
        }
        add(last, 0);
    }
    return rings;
}

} // namespace pottery
