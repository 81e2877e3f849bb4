#include "mesh/PrintRings.h"

namespace pottery
{
namespace
{

using Polyline = std::vector<Point>;

/// Appends the points after the first that keep a polyline within `tolerance` of its course (Douglas and Peucker).
void appendSimplified(std::span<const Point> points, double tolerance, Polyline& kept)
{
    const Point chord = points.back() - points.front();
    const auto stray = [&](Point point) {
        const Point offset = point - points.front();
        return length(offset - chord * std::clamp(dot(offset, chord) / dot(chord, chord), 0.0, 1.0));
    };
    const auto farthest = std::ranges::max_element(points, {}, stray);
    if (stray(*farthest) <= tolerance) {
        kept.push_back(points.back());
        return;
    }
    appendSimplified({points.begin(), farthest + 1}, tolerance, kept);
    appendSimplified({farthest, points.end()}, tolerance, kept);
}

/// The base's first stretch and the crest are kept as they are.
Polyline simplified(const Polyline& fine, double wall)
{
    const double tolerance = std::min(0.04, wall / 200);
    const auto crest = std::ranges::max_element(fine, {}, &Point::height);
    Polyline points{fine[0], fine[1]};
    appendSimplified({fine.begin() + 1, crest + 1}, tolerance, points);
    appendSimplified({crest, fine.end()}, tolerance, points);
    return points;
}

/// The section with the recess under its foot filled. A `relief` from 0 to 1 makes up for that clay by lowering the
/// floor. On a solid stem that gains little, so from 1 to 2 it also trims the foot, by at most the recess's depth.
Polyline flatBased(const Section& section, double wall, double relief)
{
    const double recess = section.points.front().height;
    const double trim = recess * std::max(0.0, relief - 1);
    const std::span<const Point> outside = section.of(Part::OuterWall);
    const std::span<const Point> lip = section.of(Part::Rim);
    const double floor = section.points.back().height;
    const double reach = std::min(wall, lip.back().height - floor);

    Polyline fine{{0, trim}, {radiusAt(outside, trim), trim}};
    std::ranges::copy_if(outside, std::back_inserter(fine), [&](Point point) { return point.height > trim; });
    fine.insert(fine.end(), lip.begin() + 1, lip.end());
    for (Point point : std::span(section.points).subspan(section.last(Part::Rim) + 1)) {
        point.height -= recess * std::min(relief, 1.0) * std::max(0.0, 1 - (point.height - floor) / reach);
        fine.push_back(point);
    }

    return simplified(fine, wall);
}

Polyline flatBased(const Section& section, double wall)
{
    constexpr int halvings = 8;
    const double allowed = 1.004 * section.clayVolume(); // the slack spares most pots a trim
    double least = 0;
    double most = 2;
    for (int i = 0; i < halvings; ++i) {
        const double relief = (least + most) / 2;
        (sweptVolume(flatBased(section, wall, relief)) > allowed ? least : most) = relief;
    }
    return flatBased(section, wall, most);
}

/// A flat-based profile on an upright pad, if its own base is narrower.
Polyline padded(Polyline points, double radius)
{
    const auto wider =
        std::find_if(points.begin() + 1, points.end(), [&](Point point) { return point.radius > radius + 0.05; });
    if (wider <= points.begin() + 1 || wider == points.end())
        return points;
    const Point meeting =
        mix(*(wider - 1), *wider, std::max(0.0, radius - (wider - 1)->radius) / (wider->radius - (wider - 1)->radius));
    const double bed = points.front().height;
    const auto rest = points.erase(points.begin() + 1, wider);
    points.insert(rest, {{meeting.radius, bed}, {meeting.radius, std::max(meeting.height, bed + 0.01)}});
    return points;
}

/// A round or pointed bottom would hardly touch the bed. It gets as wide a pad as a little clay will make.
Polyline standing(const Polyline& points)
{
    const double allowed = 1.005 * sweptVolume(points);
    double radius = 0.3 * widestRadius(points);
    while (sweptVolume(padded(points, radius)) > allowed)
        radius *= 0.95;
    return padded(points, radius);
}

} // namespace

std::vector<Ring> printRings(const Form& form, const Section& section, bool hasFeet)
{
    std::vector<Ring> rings;
    for (const Point point : form.footDepth > 0 || hasFeet ? simplified(section.points, std::ranges::min(form.walls()))
                                                           : standing(flatBased(section, form.wallAt(0))))
        rings.push_back({point.radius > 0 ? Ring::Kind::Disc : Ring::Kind::Centre, point}); // a disc has no seam
    return rings;
}

} // namespace pottery
