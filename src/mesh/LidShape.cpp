#include "mesh/Parts.h"

namespace pottery
{

namespace
{

/// The flange that hangs in the mouth: how far down it goes, and its outer radius.
Point flangeOf(const Body& body)
{
    constexpr double play = 0.6;
    const std::vector<Point>& points = body.surface().section().points;
    const Point crest = body.crest();
    const double narrowest = crest.radius - 2 * body.wallAt(crest.height) - 4; // a dish closes in quickly
    Point flange{crest.radius, 0};
    const auto top = std::ranges::find(points, crest);
    for (int tenths = 5; tenths <= 60 && tenths < 4 * (crest.height - points.back().height); tenths += 5) {
        const double level = crest.height - tenths / 10.0;
        double radius = crest.radius;
        for (auto point = top + 1; point != points.end(); ++point) {
            const Point before = *(point - 1);
            if (point->height >= level)
                radius = std::min(radius, point->radius);
            else if (before.height >= level)
                radius = std::min(
                    radius, mix(before, *point, (before.height - level) / (before.height - point->height)).radius);
        }
        if (tenths > 15 && radius < std::min(narrowest, flange.radius - 1))
            break;
        flange = {radius, tenths / 10.0};
    }
    return {std::max(flange.radius - play, flange.radius / 2), std::max(flange.height, 0.2)};
}

} // namespace

PartShape shapeOf(const Lid& lid, const Body& body)
{
    const double seat = body.crest().height + 0.15;
    const Point flange = flangeOf(body);
    const double radius = std::max(body.crest().radius + std::min(body.wallAt(seat) / 2, 4.0) + 1, flange.radius + 2);
    const double wall = std::clamp(0.1 * radius, 3.0, 5.0);
    const double edge = 0.8 * wall;
    const double shoulder = radius - edge / 2;
    const auto topAt = [&](double out) {
        return seat + edge + lid.dome * radius * std::pow(std::cos(pi / 2 * out / shoulder), 1.15);
    };
    const double hollow = flange.radius - std::min(wall, flange.radius / 2);
    const double ceiling = std::min(wall * std::hypot(1, lid.dome), topAt(hollow) - seat);

    std::vector<Point> profile;
    for (int step = 0; step <= 4; ++step)
        profile.push_back({hollow * step / 4, topAt(hollow * step / 4) - ceiling});
    profile.insert(profile.end(), {{hollow, seat - flange.height},
                                   {flange.radius, seat - flange.height},
                                   {flange.radius, seat},
                                   {shoulder, seat}});
    PartShape shape{.kind = PartShape::Kind::Lid,
                    .number = lidPart,
                    .around = !body.warp().isNone() ? 144
                              : radius > 70         ? 72
                                                    : 48,
                    .crest = static_cast<int>(profile.size()) - 1};
    for (const double angle : {pi / 4, pi / 2, 3 * pi / 4})
        profile.push_back({shoulder + edge / 2 * std::sin(angle), seat + edge / 2 * (1 - std::cos(angle))});

    const double knob = std::min(lid.knobWidth / 2, 0.75 * shoulder);
    const double stem = 0.5 * knob;
    const double flare = std::min(stem + std::min(0.6 * knob, 5.0), 0.8 * shoulder);
    for (int step = 0; step <= 8; ++step) {
        const double out = mix(shoulder - 0.01, flare, step / 8.0);
        profile.push_back({out, topAt(out)});
    }
    // A waist that rises out of the dome, and a bud on it.
    const double foot = topAt(stem);
    const double waist = foot + 0.3 * lid.knobHeight;
    for (const Vec3 point :
         curveThrough({flare, topAt(flare), 0}, {stem, foot, 0}, {stem, foot, 0}, {stem, waist, 0}, 3)) {
        if (point.x < flare)
            profile.push_back({point.x, point.y});
    }
    for (int step = 0; step <= 7; ++step) {
        const double angle = mix(0.3 * pi, pi, step / 7.0);
        profile.push_back(
            {step < 7 ? knob * std::sin(angle) : 0, waist + 0.7 * lid.knobHeight * (0.85 - std::cos(angle)) / 1.85});
    }
    for (const Point point : profile) {
        for (int column = 0; column < shape.around; ++column) {
            const double turn = static_cast<double>(column) / shape.around;
            // The knob stays round.
            const Point warped = mix(
                point, body.warp()(point, turn),
                smoothstep(knob, std::max(hollow, knob + 1), point.radius + (point.height < seat + 0.01 ? radius : 0)));
            shape.points.push_back(placeOf(warped, turn));
        }
    }
    shape.spine = {{0, seat, 0}, {0, profile.back().height, 0}};
    shape.girth = knob;
    return shape;
}

} // namespace pottery
