#include "handwork/ReadyMade.h"

#include "mesh/Spine.h"

namespace pottery
{

namespace
{

/// A limb from one place to another, by a curve that leaves and arrives by these offsets from them.
Limb looped(const Limb& limb, const Body& body, Vec3 leaving, Vec3 arriving)
{
    const Vec3 from = body.at(limb.from).position;
    const Vec3 to = body.at(limb.to.value_or(limb.from)).position;
    return following(limb, curveThrough(from, from + leaving, to + arriving, to), body);
}

double sizeOf(const Body& body)
{
    return std::sqrt(2 * body.widest() * body.crest().height);
}

/// The highest place at which the wall is at least a share of its widest.
double shoulderOf(const Body& body, double share)
{
    const std::span<const Point> wall = body.surface().section().of(Part::OuterWall);
    const double least = share * widestRadius(wall);
    return std::find_if(wall.rbegin(), wall.rend(), [&](Point point) { return point.radius >= least; })->height;
}

Limb levelHandle(const Body& body, double turn, double along, double span, double thickness)
{
    const double half = std::min(0.11, span / (4 * pi * body.pointAt(along).radius));
    const Vec3 out = unit(directionAt(turn) + Vec3{0, 0.38 + 0.4 * std::max(0.0, body.at({along, turn}).normal.y), 0}) *
                     (1.1 * span);
    const Vec3 aside = directionAt(turn + 0.25) * (0.14 * span);
    return looped({.thickness = thickness, .from = {along, turn - half}, .to = Anchor{along, turn + half}}, body,
                  out - aside, out + aside);
}

Limb uprightHandle(const Body& body, double turn, std::optional<double> along)
{
    const double height = body.crest().height;
    const double thickness = std::clamp(0.085 * sizeOf(body), 7.0, 16.0);
    if (height < 42)
        return levelHandle(body, turn, 1.9, 36, 8);
    const Vec3 out = directionAt(turn);
    const Vec3 up{0, 1, 0};
    const double shoulder = shoulderOf(body, 0.88);
    const double neck = shoulder + std::min(0.76 * (height - shoulder), 130.0);
    const auto radiusOf = [&](double level) { return body.pointAt(body.alongAt(level)).radius; };
    const auto between = [&](double high, double low) {
        return Limb{.thickness = thickness, .from = {body.alongAt(high), turn}, .to = Anchor{body.alongAt(low), turn}};
    };
    if (!along && neck - shoulder > 42 && radiusOf(neck) < 0.62 * body.widest()) { // from the neck to the shoulder
        const double across = radiusOf(shoulder) - radiusOf(neck);
        const double fall = neck - shoulder;
        return looped(between(neck, shoulder), body, out * (0.85 * across + 22) + up * (0.22 * fall),
                      out * (0.2 * fall + 8) + up * (0.6 * fall));
    }
    const double span = std::clamp(0.52 * height, std::min(34.0, 0.62 * height), 88.0);
    const double wanted =
        along ? body.pointAt(*along).height + span / 2 : std::min(0.8 * height, shoulderOf(body, 0.7));
    const double top = std::min(std::max(wanted, span + 0.16 * height), height - thickness);
    const double reach = std::clamp(0.85 * span, 38.0, 62.0);
    const double bulge = std::max(0.0, radiusOf(top - span / 2) - (radiusOf(top) + radiusOf(top - span)) / 2);
    return looped(between(top, top - span), body, out * (reach + 1.3 * bulge) + up * (0.3 * span),
                  out * (0.78 * reach + 1.3 * bulge) + up * (0.14 * span));
}

Limb archOver(const Body& body, double turn)
{
    const Point crest = body.crest();
    const double along = body.alongAt(std::min(shoulderOf(body, 0.75), crest.height - 12));
    const Point root = body.pointAt(along);
    const double rise =
        std::min(crest.height - root.height + 30 + 0.85 * std::max(crest.radius, 0.8 * root.radius), 190.0) / 0.75;
    const Vec3 out = directionAt(turn) * (std::max(0.0, crest.radius - root.radius) + 0.35 * root.radius + 12);
    return looped({.thickness = std::clamp(0.08 * sizeOf(body), 8.0, 15.0),
                   .from = {along, turn},
                   .to = Anchor{along, turn + 0.5}},
                  body, Vec3{0, rise, 0} + out, Vec3{0, rise, 0} - out);
}

Limb lugAt(const Body& body, double turn, double along)
{
    const double size = std::clamp(0.14 * sizeOf(body), 17.0, 27.0);
    const double middle = body.slid(along, 0, size / 2 + 7);
    const Anchor top{body.slid(middle, size / 2), turn};
    const Anchor bottom{body.slid(middle, -size / 2), turn};
    const Vec3 out = body.at({middle, turn}).normal * (0.8 * size);
    const Vec3 apart = (body.at(top).position - body.at(bottom).position) * 0.12;
    return looped({.kind = Limb::Kind::Lug, .thickness = 0.3 * size, .from = top, .to = bottom, .count = 2}, body,
                  out + apart, out - apart);
}

Limb hornAt(const Body& body, double turn, double along)
{
    const double size = std::clamp(0.3 * sizeOf(body), 26.0, 60.0);
    const Body::Place root = body.at({along, turn});
    const Vec3 tip = root.position + directionAt(turn) * (0.75 * size) + Vec3{0, 0.85 * size, 0};
    return following(
        {.thickness = 0.34 * size, .from = root.anchor, .count = 2},
        curveThrough(root.position, root.position + root.normal * (size / 2), tip - Vec3{0, size / 2, 0}, tip), body);
}

/// Its mouth is level with the rim, so that the pot can be filled, unless the neck is very tall.
Limb spoutAt(const Body& body, double turn, std::optional<double> along)
{
    const double height = body.crest().height;
    const double usual =
        std::max(std::min(0.42 * height, shoulderOf(body, 0.97)), std::min(shoulderOf(body, 0.9), height - 105));
    const Body::Place root = body.at({along.value_or(body.alongAt(usual)), turn});
    const double rise = std::clamp(height - root.position.y + 2, 14.0, 135.0);
    const Vec3 out = directionAt(turn);
    const Vec3 up{0, 1, 0};
    double bulge = 0;
    for (const Point point : body.surface().section().of(Part::OuterWall))
        bulge = std::max(bulge, point.height > root.position.y ? point.radius - pointOf(root.position).radius : 0);
    const double reach = bulge + 26 + 0.33 * rise;
    const Vec3 tip = root.position + out * reach + up * rise;
    return following(
        {.kind = Limb::Kind::Spout, .thickness = std::clamp(0.2 * sizeOf(body), 14.0, 30.0), .from = root.anchor},
        curveThrough(root.position, root.position + out * (0.85 * reach) + up * (0.12 * rise),
                     tip - out * (0.55 * reach) - up * (0.3 * rise), tip),
        body);
}

Limb pairOf(Limb limb)
{
    limb.count = 2;
    return limb;
}

} // namespace

Addition readyMade(ReadyMade kind, const Body& body, double turn, std::optional<double> along)
{
    using Kind = Alteration::Kind;
    const Point crest = body.crest();
    const double shoulder = along.value_or(body.alongAt(std::min(shoulderOf(body, 0.8), 0.8 * crest.height)));
    const double knob = std::clamp(0.45 * crest.radius, 11.0, 30.0);
    const double legs = std::clamp(0.17 * sizeOf(body), 10.0, 45.0);
    const auto all = [&](Kind how, double depth, int count) {
        return Alteration{how, {1.08, turn}, {2, turn}, depth, count};
    };
    switch (kind) {
    case ReadyMade::Handle:
        return uprightHandle(body, turn, along);
    case ReadyMade::Handles:
        return pairOf(uprightHandle(body, turn, along));
    case ReadyMade::LevelHandles:
        return pairOf(
            levelHandle(body, turn, along.value_or(body.alongAt(std::min(shoulderOf(body, 0.97), 0.72 * crest.height))),
                        std::clamp(0.55 * body.widest(), 26.0, 55.0), std::clamp(0.07 * sizeOf(body), 7.0, 14.0)));
    case ReadyMade::Arch:
        return archOver(body, turn);
    case ReadyMade::Lugs:
        return lugAt(body, turn, shoulder);
    case ReadyMade::Horns:
        return hornAt(body, turn, shoulder);
    case ReadyMade::Spout:
        return spoutAt(body, turn, along);
    case ReadyMade::Lip:
        return all(Kind::Lip, std::clamp(15 / crest.radius, 0.12, 0.5), 1);
    case ReadyMade::Lid:
        return Lid{0.34, knob, 0.9 * knob};
    case ReadyMade::FlatLid:
        return Lid{0.08, 1.3 * knob, 0.6 * knob};
    case ReadyMade::TallLid:
        return Lid{0.75, 0.8 * knob, 1.3 * knob};
    case ReadyMade::Feet:
        return Feet{3, legs, turn};
    case ReadyMade::FourFeet:
        return Feet{4, 0.7 * legs, turn + 0.125};
    case ReadyMade::Dent: {
        const Anchor at{along.value_or(body.alongAt(std::min(shoulderOf(body, 0.98), 0.55 * crest.height))), turn};
        return Alteration{Kind::Dent, at, at, 0.22, 1};
    }
    case ReadyMade::Wave:
        return all(Kind::Wave, 0.11, 6);
    case ReadyMade::Flatten:
        return all(Kind::Flatten, 0.45, 2);
    case ReadyMade::Square:
        return all(Kind::Flatten, 0.4, 4);
    case ReadyMade::Lobes:
    case ReadyMade::Flutes:
        break;
    }
    Alteration ribbed = kind == ReadyMade::Lobes ? all(Kind::Lobes, 0.15, 6) : all(Kind::Flutes, 0.09, 12);
    ribbed.to.along = body.alongAt(shoulderOf(body, 0.6)); // a neck stays round
    return ribbed;
}

ReadyMade readyMadeLike(const Addition& addition)
{
    if (const auto* limb = std::get_if<Limb>(&addition)) {
        if (limb->kind >= Limb::Kind::Lug)
            return limb->kind == Limb::Kind::Lug ? ReadyMade::Lugs : ReadyMade::Spout;
        if (!limb->to)
            return ReadyMade::Horns;
        const double span = std::abs(std::remainder(limb->to->turn - limb->from.turn, 1.0));
        return span > 0.3 ? ReadyMade::Arch : span > 0.02 ? ReadyMade::LevelHandles : ReadyMade::Handle;
    }
    if (const auto* feet = std::get_if<Feet>(&addition))
        return feet->count == 3 ? ReadyMade::Feet : ReadyMade::FourFeet;
    if (const auto* lid = std::get_if<Lid>(&addition))
        return lid->dome < 0.2 ? ReadyMade::FlatLid : lid->dome < 0.55 ? ReadyMade::Lid : ReadyMade::TallLid;
    return static_cast<ReadyMade>(std::ranges::find(readyMadeNames, nameOf(addition)) - readyMadeNames.begin());
}

double freeTurnFor(ReadyMade kind, const Handwork& handwork, double right)
{
    if (kind >= ReadyMade::Lid) // feet and alterations face the visitor, but a little aside shows a flat face better
        return wrapped(
            right - (kind == ReadyMade::Flatten || kind == ReadyMade::Square || kind == ReadyMade::Dent ? 0.18 : 0.25));
    std::vector<double> taken;
    const auto take = [&](double turn, int count) {
        for (int copy = 0; copy < count; ++copy)
            taken.push_back(turn + static_cast<double>(copy) / count);
    };
    for (const Limb& limb : handwork.each<Limb>()) {
        const double span = std::remainder(limb.to.value_or(limb.from).turn - limb.from.turn, 1.0);
        if (std::abs(span) < 0.3) // an arch is in nothing's way
            take(limb.from.turn + span / 2, limb.count);
    }
    for (const Alteration& alteration : handwork.each<Alteration>())
        take(alteration.from.turn, alteration.kind == Alteration::Kind::Lip ? alteration.count : 0);
    const bool pours = kind == ReadyMade::Spout || kind == ReadyMade::Lip;
    const bool isSingle = pours || kind == ReadyMade::Handle;
    const double usual = right + (pours ? 0.5 : 0);
    if (taken.empty())
        return wrapped(usual);
    if (kind == ReadyMade::Arch) // in line with a spout
        return wrapped(taken.front());
    double best = usual;
    double mostRoom = -1;
    for (const double offset : {0.5, 0.75, 0.25, 0.125, 0.375}) {
        double room = 1;
        for (const double other : taken)
            room = std::min(room, std::abs(std::remainder(taken.front() + offset - other, isSingle ? 1 : 0.5)));
        if (room > mostRoom + 0.01) {
            mostRoom = room;
            best = taken.front() + offset;
        }
    }
    return wrapped(best);
}

} // namespace pottery
