#include "handwork/Adjustment.h"

#include "mesh/Spine.h"

namespace pottery
{

namespace
{

/// Both go as far as the one that first meets an end of the wall.
void shift(Anchor& a, Anchor& b, const Adjustment& change, const Body& body, double margin)
{
    const auto room = [&](const Anchor& anchor) { return body.slid(anchor.along, change.up, margin) - anchor.along; };
    const double step =
        change.up > 0 ? std::max(0.0, std::min(room(a), room(b))) : std::min(0.0, std::max(room(a), room(b)));
    for (Anchor* anchor : {&a, &b})
        *anchor = {anchor->along + (change.up != 0 ? step : 0),
                   change.turn != 0 ? wrapped(anchor->turn + change.turn) : anchor->turn};
}

void adjust(Limb& limb, const Adjustment& change, const Body& body)
{
    Anchor to = limb.to.value_or(limb.from);
    shift(limb.from, to, change, body, 0.7 * limb.thickness);
    const double whole = lengthOf(pathOf(limb, body)) * change.scale;
    if (change.scale != 1 && (change.scale < 1 ? whole > 15 : whole < Limb::longest)) {
        const double middle = (limb.from.along + to.along) / 2;
        const double span = std::remainder(to.turn - limb.from.turn, 1.0);
        const double wider = std::abs(span) < 0.2 ? span * (change.scale - 1) / 2 : 0;
        limb.from = {std::clamp(mix(middle, limb.from.along, change.scale), 1.0, 2.0), wrapped(limb.from.turn - wider)};
        to = {std::clamp(mix(middle, to.along, change.scale), 1.0, 2.0), wrapped(to.turn + wider)};
        for (Vec3& offset : limb.path)
            offset = offset * std::min(change.scale, Limb::longest / (length(offset) + 1));
        limb.thickness = std::clamp(limb.thickness * std::sqrt(change.scale), Limb::thinnest, Limb::thickest);
    }
    if (limb.to)
        limb.to = to;
    limb.count = change.count.value_or(limb.count);
}

void adjust(Alteration& alteration, const Adjustment& change, const Body& body)
{
    if (alteration.kind == Alteration::Kind::Dent) {
        shift(alteration.from, alteration.to, change, body, 0);
    } else {
        shift(alteration.from, alteration.to, {.turn = change.turn}, body, 0);
        if (alteration.kind == Alteration::Kind::Lobes || alteration.kind == Alteration::Kind::Flutes) {
            Anchor& lower = alteration.from.along < alteration.to.along ? alteration.from : alteration.to;
            const double upper = std::max(alteration.from.along, alteration.to.along);
            if (change.up != 0)
                lower.along = std::max(1.0, std::min(body.slid(lower.along, change.up), upper - 0.15));
        }
    }
    alteration.depth = std::clamp(alteration.depth * change.scale, Alteration::shallowest, Alteration::deepest);
    alteration.count = change.count.value_or(alteration.count);
}

void adjust(Lid& lid, const Adjustment& change, const Body& body)
{
    lid.dome = std::clamp(lid.dome + change.up / body.crest().radius, 0.0, Lid::highestDome);
    for (double* size : {&lid.knobWidth, &lid.knobHeight})
        *size = std::clamp(*size * change.scale, Lid::smallestKnob, Lid::largestKnob);
}

void adjust(Feet& feet, const Adjustment& change, const Body& /*body*/)
{
    feet = {change.count.value_or(feet.count),
            std::clamp((feet.length + change.up) * change.scale, Feet::shortest, Feet::longest),
            wrapped(feet.turn + change.turn)};
}

} // namespace

Addition adjusted(Addition addition, const Adjustment& change, const Body& body)
{
    Adjustment within = change;
    if (const Repeats repeats = repeatsOf(addition); within.count)
        within.count = std::clamp(*within.count, repeats.least, repeats.most);
    std::visit([&](auto& kind) { adjust(kind, within, body); }, addition);
    return addition;
}

Cut adjusted(Cut cut, const Adjustment& change, const Body& body)
{
    const auto shifted = [](std::int32_t value, double by) {
        return value + static_cast<std::int32_t>(std::lround(by * BrushPoint::scale));
    };
    const double step = body.slid(1.5, change.up) - 1.5;
    const auto staysOnWall = [&](BrushPoint point) {
        const int wall = point.along / BrushPoint::scale;
        return shifted(point.along, wall > 2 ? -step : step) / BrushPoint::scale == wall && wall % 2 == 1;
    };
    const double up = std::ranges::all_of(cut.points, staysOnWall) ? step : 0;
    for (BrushPoint& point : cut.points)
        point = {shifted(point.along, point.along > 3 * BrushPoint::scale ? -up : up),
                 shifted(point.turn, wrapped(change.turn)) % BrushPoint::scale};
    cut.width = std::clamp(cut.width * change.scale, Cut::narrowest, Cut::widest);
    cut.count = std::clamp(change.count.value_or(cut.count), 1, mostRepeats);
    return cut;
}

Addition scaledWithPot(Addition addition, double factor)
{
    const auto scale = [&](double& size, double least, double most) { size = std::clamp(size * factor, least, most); };
    if (auto* limb = std::get_if<Limb>(&addition)) {
        scale(limb->thickness, Limb::thinnest, Limb::thickest);
        for (Vec3& offset : limb->path)
            offset = offset * std::min(factor, Limb::longest / (length(offset) + 1));
    } else if (auto* lid = std::get_if<Lid>(&addition)) {
        scale(lid->knobWidth, Lid::smallestKnob, Lid::largestKnob);
        scale(lid->knobHeight, Lid::smallestKnob, Lid::largestKnob);
    } else if (auto* feet = std::get_if<Feet>(&addition)) {
        scale(feet->length, Feet::shortest, Feet::longest);
    }
    return addition;
}

Repeats repeatsOf(const Addition& addition)
{
    if (const auto* limb = std::get_if<Limb>(&addition))
        return {limb->count, 1, Limb::mostCopies};
    if (const auto* feet = std::get_if<Feet>(&addition))
        return {feet->count, 3, 4};
    if (const auto* alteration = std::get_if<Alteration>(&addition)) {
        const bool mayBeOne = alteration->kind == Alteration::Kind::Dent || alteration->kind == Alteration::Kind::Lip;
        return {alteration->count, mayBeOne ? 1 : 2, mostRepeats};
    }
    return {};
}

} // namespace pottery
