#include "formats/DecorationJson.h"

#include "formats/GlazeFile.h"

#include <nlohmann/json.hpp>

namespace pottery
{
namespace
{

using Json = nlohmann::ordered_json;
constexpr int parts = 5;
/// Version 0.1 could add one ring of paint to a pot that was all but full.
constexpr size_t mostPointsRead = Marks::mostPoints + 200;

Json toJson(const Glaze& glaze)
{
    return glaze.source.empty() ? Json() : Json::parse(glaze.source);
}

Json toJson(const Border& border)
{
    return {{"motif", motifNames.at(border.motif)},
            {"pigment", pigmentNames.at(static_cast<size_t>(border.pigment))},
            {"from", border.from},
            {"to", border.to}};
}

Json toJson(const BrushStroke& stroke)
{
    Json points = Json::array();
    for (const BrushPoint point : stroke.points) {
        points.push_back(point.along);
        points.push_back(point.turn);
    }
    Json entry{{"pigment", pigmentNames.at(static_cast<size_t>(stroke.pigment))},
               {"width_mm", stroke.width},
               {"points", std::move(points)}};
    if (stroke.part != 0)
        entry["part"] = stroke.part;
    return entry;
}

BrushStroke strokeFrom(const Field& field)
{
    BrushStroke stroke{static_cast<Pigment>(field["pigment"].choice(pigmentNames)),
                       field["width_mm"].number(BrushStroke::finest, BrushStroke::broadest)};
    const std::vector<int> numbers = field["points"].integers(2 * Marks::mostPoints, parts * BrushPoint::scale);
    if (numbers.empty() || numbers.size() % 2 != 0)
        field["points"].refuse(Message::translate("PotFile", "must hold pairs of numbers"));
    for (size_t i = 0; i < numbers.size(); i += 2)
        stroke.points.push_back({numbers[i], numbers[i + 1]});
    if (field.has("part"))
        stroke.part = static_cast<int>(field["part"].integer(0, std::numeric_limits<int>::max()));
    return stroke;
}

} // namespace

void writeDecoration(const Decoration& decoration, std::span<const int> present, Json& root)
{
    root["glaze"] = toJson(decoration.glaze);
    if (decoration.dip)
        root["dip"] = {{"down_to", decoration.dip->downTo}, {"glaze", toJson(decoration.dip->glaze)}};
    Json& marks = root["marks"] = Json::array();
    for (const SharedMark& mark : decoration.marks.all()) {
        if (partOf(*mark) == 0 || std::ranges::count(present, partOf(*mark)) > 0)
            marks.push_back(std::visit([](const auto& kind) { return toJson(kind); }, *mark));
    }
}

Decoration decorationFrom(const Field& root)
{
    const auto glazeOf = [](const Field& parent) { return parent.has("glaze") ? glazeFrom(parent["glaze"]) : Glaze{}; };
    Decoration decoration{.glaze = glazeOf(root)};
    if (root.has("dip"))
        decoration.dip = {glazeOf(root["dip"]), root["dip"]["down_to"].number(0, 1)};
    if (!root.has("marks"))
        return decoration;
    for (const Field& field : root["marks"].list(0, Marks::mostMarks)) {
        decoration.marks.add(field.has("motif") ? std::make_shared<Mark>(borderFrom(field, parts))
                                                : std::make_shared<Mark>(strokeFrom(field)));
        if (const Marks::Count count = decoration.marks.count();
            count.points > mostPointsRead || count.borders > Marks::mostBorders) {
            root["marks"].refuse(Message::translate("PotFile", "has more than the limit of %1 points or %2 borders")
                                     .arg(mostPointsRead)
                                     .arg(Marks::mostBorders));
        }
    }
    return decoration;
}

} // namespace pottery
