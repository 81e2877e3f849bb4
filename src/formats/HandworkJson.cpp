#include "formats/HandworkJson.h"

#include "handwork/Adjustment.h"

#include <nlohmann/json.hpp>

namespace pottery
{

namespace
{

struct HandworkJson {
    DECLARE_MESSAGES(PotFile)
};

/// Those of Limb::Kind, of Alteration::Kind, and then the lid and the feet.
constexpr std::array<std::string_view, 12> additionKinds{"coil",    "strap", "lug",    "spout", "dent", "wave",
                                                         "flatten", "lobes", "flutes", "lip",   "lid",  "feet"};
constexpr size_t firstAlteration = 4;
constexpr std::array<std::string_view, 4> cutKinds{"line", "comb", "stamp", "relief"};
constexpr std::array<std::string_view, 4> figureNames{"flower", "leaf", "star", "dot"};

nlohmann::ordered_json entryOf(Anchor anchor)
{
    return {anchor.along, anchor.turn};
}

nlohmann::ordered_json entryOf(const Limb& limb)
{
    nlohmann::ordered_json entry{{"kind", additionKinds.at(static_cast<size_t>(limb.kind))},
                                 {"id", limb.id},
                                 {"count", limb.count},
                                 {"thickness_mm", limb.thickness},
                                 {"from", entryOf(limb.from)}};
    if (limb.to)
        entry["to"] = entryOf(*limb.to);
    for (const Vec3 offset : limb.path)
        entry["path"].push_back({offset.x, offset.y, offset.z});
    return entry;
}

nlohmann::ordered_json entryOf(const Alteration& alteration)
{
    return {{"kind", additionKinds.at(firstAlteration + static_cast<size_t>(alteration.kind))},
            {"count", alteration.count},
            {"depth", alteration.depth},
            {"from", entryOf(alteration.from)},
            {"to", entryOf(alteration.to)}};
}

nlohmann::ordered_json entryOf(const Lid& lid)
{
    return {{"kind", "lid"}, {"dome", lid.dome}, {"knob_width_mm", lid.knobWidth}, {"knob_height_mm", lid.knobHeight}};
}

nlohmann::ordered_json entryOf(const Feet& feet)
{
    return {{"kind", "feet"}, {"count", feet.count}, {"length_mm", feet.length}, {"turn", feet.turn}};
}

nlohmann::ordered_json entryOf(const Cut& cut)
{
    std::vector<int> numbers;
    for (const BrushPoint point : cut.points)
        numbers.insert(numbers.end(), {point.along, point.turn});
    return {{"kind", cutKinds.at(static_cast<size_t>(cut.kind))},
            {"figure", figureNames.at(static_cast<size_t>(cut.figure))},
            {"count", cut.count},
            {"width_mm", cut.width},
            {"points", numbers}};
}

Anchor anchorFrom(const Field& field)
{
    const std::vector<Field> pair = field.list(2, 2);
    return {pair[0].number(1, 2), pair[1].number(-2, 2)};
}

Addition additionFrom(const Field& field)
{
    const size_t kind = field["kind"].choice(additionKinds);
    const auto countOf = [&](const Addition& sample) {
        return static_cast<int>(field["count"].integer(repeatsOf(sample).least, repeatsOf(sample).most));
    };
    if (additionKinds.at(kind) == "lid") {
        return Lid{field["dome"].number(0, Lid::highestDome),
                   field["knob_width_mm"].number(Lid::smallestKnob, Lid::largestKnob),
                   field["knob_height_mm"].number(Lid::smallestKnob, Lid::largestKnob)};
    }
    if (additionKinds.at(kind) == "feet")
        return Feet{countOf(Feet{}), field["length_mm"].number(Feet::shortest, Feet::longest),
                    field["turn"].number(-2, 2)};
    if (kind >= firstAlteration) {
        Alteration alteration{static_cast<Alteration::Kind>(kind - firstAlteration), anchorFrom(field["from"]),
                              anchorFrom(field["to"]),
                              field["depth"].number(Alteration::shallowest, Alteration::deepest)};
        alteration.count = countOf(alteration);
        return alteration;
    }
    Limb limb{.kind = static_cast<Limb::Kind>(kind),
              .id = static_cast<int>(field["id"].integer(1, Limb::mostId)),
              .thickness = field["thickness_mm"].number(Limb::thinnest, Limb::thickest),
              .from = anchorFrom(field["from"]),
              .count = countOf(Limb{})};
    if (field.has("to") && limb.kind != Limb::Kind::Spout)
        limb.to = anchorFrom(field["to"]);
    for (const Field& row : field["path"].list(2, Limb::mostPoints)) {
        const std::vector<Field> offset = row.list(3, 3);
        const auto at = [&](size_t axis) { return offset[axis].number(-Limb::longest, Limb::longest); };
        limb.path.push_back({at(0), at(1), at(2)});
    }
    return limb;
}

Cut cutFrom(const Field& field)
{
    Cut cut{static_cast<Cut::Kind>(field["kind"].choice(cutKinds)),
            static_cast<Cut::Figure>(field["figure"].choice(figureNames)),
            field["width_mm"].number(Cut::narrowest, Cut::widest),
            static_cast<int>(field["count"].integer(1, mostRepeats))};
    const std::vector<int> numbers = field["points"].integers(2 * Handwork::mostStrokes, 5 * BrushPoint::scale);
    if (numbers.empty() || numbers.size() % 2 != 0)
        field["points"].refuse(HandworkJson::tr("must hold pairs of numbers"));
    for (size_t i = 0; i < numbers.size(); i += 2)
        cut.points.push_back({numbers[i], numbers[i + 1]});
    return cut;
}

} // namespace

void writeHandwork(const Handwork& handwork, nlohmann::ordered_json& root)
{
    for (const Addition& addition : handwork.additions)
        root["additions"].push_back(std::visit([](const auto& kind) { return entryOf(kind); }, addition));
    for (const SharedCut& cut : handwork.cuts)
        root["cuts"].push_back(entryOf(*cut));
}

Handwork handworkFrom(const Field& root)
{
    Handwork handwork;
    if (root.has("additions")) {
        for (const Field& field : root["additions"].list(0, Handwork::mostLimbs + Handwork::mostAlterations + 2)) {
            const Addition addition = additionFrom(field);
            const size_t before = handwork.additions.size();
            if (handwork.add(addition) < before || handwork.additions.back() != addition)
                field.refuse(HandworkJson::tr("is there twice"));
        }
        checkLimits(handwork, root["additions"]);
    }
    if (root.has("cuts")) {
        for (const Field& field : root["cuts"].list(0, Handwork::mostCuts))
            handwork.cuts.push_back(std::make_shared<const Cut>(cutFrom(field)));
        checkLimits(handwork, root["cuts"]);
    }
    return handwork;
}

void checkLimits(const Handwork& handwork, const Field& field)
{
    if (!handwork.isWithinLimits()) {
        field.refuse(
            HandworkJson::tr(
                "is past the limit of %1 handles and spouts, %2 spouts, %3 alterations or %4 strokes of carving")
                .arg(Handwork::mostLimbs)
                .arg(Handwork::mostSpouts)
                .arg(Handwork::mostAlterations)
                .arg(Handwork::mostStrokes));
    }
}

} // namespace pottery
