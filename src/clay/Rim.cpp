#include "clay/Rim.h"

#include "clay/Inset.h"

#include <optional>
#include <utility>

namespace pottery
{
namespace
{

/// What is added at the rim begins this far under the crest, and so inside the clay.
constexpr double underCrest = 0.01;

double cornerOf(double wall, Lip lip)
{
    return lip == Lip::Flat ? wall / 6 : wall / 2;
}

/// A closed loop around a bead of clay.
std::vector<Point> beadLoop(Point crest, double lipWall)
{
    constexpr int steps = 20;
    const double radius = std::min(std::clamp(0.8 * lipWall, 3.5, 8.0), crest.height / 5);
    const Point centre{crest.radius + radius / 2, crest.height - radius};
    std::vector<Point> loop{crest};
    for (int step = 0; step <= steps; ++step) {
        const double angle = 1.5 * pi * step / steps;
        loop.push_back(centre + Point{std::sin(angle), std::cos(angle)} * radius);
    }
    loop.push_back(crest);
    return loop;
}

/// A closed loop around a turned rim, which stays above `ground`. The rim is a wall on its side, and is made as one:
/// with heights for radii, and distances from the crest for heights.
std::vector<Point> turnedLoop(const Form& form, Point crest, double lipWall, double ground)
{
    constexpr double thickestRim = 7;
    const double way = form.turnedRim.back().radius > 0 ? 1 : -1;
    const double wall = std::min(lipWall, thickestRim);
    const double room = std::max(0.0, 0.9 * (crest.height - ground) - 2 * wall);
    const double squeeze = std::min(1.0, room / (underCrest - form.turnedRim.back().height));
    Outline top{{crest.height, 0}};
    const auto addToTop = [&](Point offset) {
        const double distance = (form.outline.back().radius + offset.radius - crest.radius) * way;
        if (distance > top.back().height + 1e-6)
            top.push_back({crest.height + offset.height * squeeze, distance});
    };
    addToTop({});
    std::ranges::for_each(form.turnedRim, addToTop);
    if (top.back().height < 0.5)
        return {};

    std::vector<double> walls(top.size(), wall);
    shapeEnd(top, form.lip, walls);
    const double tipWall = std::min(walls.back(), 1.9 * top.back().height);
    const std::vector<Point> under = Inset(top).at(walls);
    std::vector<Point> loop;
    Tracer above(top, loop);
    above.follow(top.back().height - cornerOf(tipWall, form.lip));
    endOuterFace(above, top.back(), tipWall, form.lip);
    std::vector<Point> underside{{crest.height - wall / 2, std::min(0.0, under.front().height)}};
    Tracer below(under, underside);
    endInnerFace(below, under, top.back(), tipWall, form.lip);
    loop.insert(loop.end(), underside.rbegin(), underside.rend());
    loop.push_back(loop.front());
    for (Point& point : loop)
        point = {crest.radius + point.height * way, point.radius};
    return loop;
}

/// Where a loop passes through a face. Each place is a point's index and a share of the way to the next.
struct Crossing {
    double onLoop = 0;
    double onFace = 0;
    Point point;
};

std::vector<Crossing> crossingsOf(std::span<const Point> loop, std::span<const Point> face)
{
    const auto cross = [](Point a, Point b) { return a.radius * b.height - a.height * b.radius; };
    const double lowest = std::ranges::min(loop, {}, &Point::height).height;
    std::vector<Crossing> crossings;
    for (size_t f = face.size() - 1; f > 0 && face[f].height >= lowest; --f) {
        const Point along = face[f] - face[f - 1];
        double side = cross(along, loop.front() - face[f - 1]);
        for (size_t l = 1; l < loop.size(); ++l) {
            const double before = std::exchange(side, cross(along, loop[l] - face[f - 1]));
            if ((before < 0) == (side < 0))
                continue;
            const double share = before / (before - side);
            const Point point = mix(loop[l - 1], loop[l], share);
            if (const double onFace = dot(point - face[f - 1], along) / dot(along, along); onFace >= 0 && onFace < 1)
                crossings.push_back({static_cast<double>(l - 1) + share, static_cast<double>(f - 1) + onFace, point});
        }
    }
    std::ranges::sort(crossings, {}, &Crossing::onLoop);
    return crossings;
}

/// Replaces a stretch of a face by the longest stretch of the loop that stands out from it. That meets the face only
/// at its ends, so the section cannot come to cross itself.
void join(std::span<const Point> loop, Face& face)
{
    if (loop.empty())
        return;
    const std::vector<Crossing> crossings = crossingsOf(loop, face.points);
    std::optional<std::pair<Crossing, Crossing>> longest;
    for (size_t i = 0; i + 1 < crossings.size(); i += 2) {
        const Crossing& out = crossings[i];
        const Crossing& in = crossings[i + 1];
        if (in.onFace < out.onFace &&
            (!longest || in.onLoop - out.onLoop > longest->second.onLoop - longest->first.onLoop))
            longest = {out, in};
    }
    if (!longest)
        return;

    const auto& [out, in] = *longest;
    std::vector<Point> joined(face.points.begin(), face.points.begin() + static_cast<ptrdiff_t>(in.onFace) + 1);
    const auto add = [&](Point point) {
        if (length(point - joined.back()) > 0.005)
            joined.push_back(point);
    };
    add(in.point);
    face.rimStart = std::min(face.rimStart, joined.size() - 1);
    for (auto i = static_cast<size_t>(in.onLoop); i > static_cast<size_t>(out.onLoop); --i)
        add(loop[i]);
    add(out.point);
    std::ranges::for_each(std::span(face.points).subspan(static_cast<size_t>(out.onFace) + 1), add);
    joined.back() = face.points.back();
    face.points = std::move(joined);
}

} // namespace

Lip bodyLipOf(const Form& form)
{
    return form.turnedRim.empty() ? form.lip : Lip::Round;
}

void shapeEnd(std::span<const Point> outline, Lip lip, std::span<double> walls)
{
    if (lip != Lip::Tapered && lip != Lip::Rolled)
        return;
    const double reach = lip == Lip::Tapered ? 8 + 2.5 * walls.back() : 2 * walls.back();
    double fromEnd = 0;
    for (size_t i = walls.size() - 1; i > 0 && fromEnd < reach; --i) {
        const double atEnd =
            lip == Lip::Rolled ? 1.7 * walls[i] : std::min(walls[i], std::max(thinnestLip, walls[i] / 3));
        walls[i] = mix(walls[i], atEnd, smoothstep(reach, 0, fromEnd));
        fromEnd += length(outline[i] - outline[i - 1]);
    }
}

void endOuterFace(Tracer& outside, Point end, double wall, Lip lip)
{
    const double corner = cornerOf(wall, lip);
    outside.roundTo({end.radius - corner, end.height}, corner, end.radius);
}

void endInnerFace(Tracer& inside, std::span<const Point> inner, Point end, double wall, Lip lip)
{
    const double corner = cornerOf(wall, lip);
    const double crest = lip != Lip::Flat
                             ? end.radius - corner
                             : std::min(radiusAt(inner, end.height - corner / 50) + corner, end.radius - 2 * corner);
    inside.follow(end.height - corner);
    inside.roundTo({crest, end.height}, corner, 0);
}

void addRim(const Form& form, double lipWall, Face& outer, Face& inner)
{
    const Point crest = outer.points.back() - Point{0, underCrest};
    if (form.turnedRim.empty()) {
        if (form.lip == Lip::Rolled)
            join(beadLoop(crest, lipWall), outer);
    } else if (form.turnedRim.back().radius > 0) {
        join(turnedLoop(form, crest, lipWall, outer.points.front().height), outer);
    } else {
        join(turnedLoop(form, crest, lipWall, inner.points.front().height), inner);
    }
}

void fitTurnedRim(Form& form)
{
    if (form.turnedRim.empty())
        return;
    const Point tip = form.turnedRim.back();
    const Point most{mostRimInward * form.outline.back().radius, mostRimFall * form.height()};
    const Point scale{-tip.radius > most.radius ? most.radius / -tip.radius : 1,
                      -tip.height > most.height ? most.height / -tip.height : 1};
    for (Point& offset : form.turnedRim)
        offset = {offset.radius * scale.radius, offset.height * scale.height};
}

std::vector<Point> rimTurnedTo(Point tip)
{
    constexpr int steps = 12;
    std::vector<Point> rim;
    for (int step = 1; step <= steps; ++step) {
        const double t = static_cast<double>(step) / steps;
        rim.push_back({tip.radius * t * (1.7 - 0.7 * t), tip.height * t * t});
    }
    return rim;
}

} // namespace pottery
