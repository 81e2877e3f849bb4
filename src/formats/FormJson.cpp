#include "formats/FormJson.h"

#include "clay/Rim.h"
#include "formats/PotFile.h"

#include <nlohmann/json.hpp>

namespace pottery
{
namespace
{

struct FormJson {
    DECLARE_MESSAGES(PotFile)
};

nlohmann::ordered_json pairsOf(std::span<const Point> points)
{
    nlohmann::ordered_json pairs = nlohmann::ordered_json::array();
    for (const Point point : points)
        pairs.push_back({point.height, point.radius});
    return pairs;
}

Outline outlineFrom(const Field& field)
{
    const std::vector<Field> rows = field.list(2, potLimits::mostPoints);
    Outline outline;
    for (const Field& row : rows) {
        const std::vector<Field> pair = row.list(2, 2);
        outline.push_back({.radius = pair[1].number(potLimits::leastRadius, potLimits::mostRadius),
                           .height = pair[0].number(0, potLimits::mostHeight)});
    }
    if (outline.front().height != 0)
        rows.front().refuse(FormJson::tr("must be at height 0"));
    if (outline.back().height < potLimits::leastHeight)
        field.refuse(FormJson::tr("must be at least %1 mm high").arg(potLimits::leastHeight));
    for (size_t i = 1; i < outline.size(); ++i) {
        if (outline[i].height - outline[i - 1].height < 1e-12 * outline.back().height)
            rows[i].refuse(FormJson::tr("must be higher than the point before it"));
    }
    return outline;
}

std::vector<Point> turnedRimFrom(const Field& field, Point rim)
{
    constexpr double rounding = 1 + 1e-9;
    std::vector<Point> offsets;
    for (const Field& row : field.list(1, potLimits::mostPoints)) {
        const std::vector<Field> pair = row.list(2, 2);
        const Point last = offsets.empty() ? Point{} : offsets.back();
        offsets.push_back({.radius = pair[1].number(-mostRimInward * rim.radius * rounding, potLimits::mostRadius),
                           .height = pair[0].number(-mostRimFall * rim.height * rounding, last.height)});
        if ((offsets.back().radius - last.radius) * offsets.front().radius <= 0)
            row.refuse(FormJson::tr("must be further from the wall than the point before it"));
    }
    return offsets;
}

void readVersion2(const Field& root, Form& form)
{
    if (root.has("wall_limits_mm")) {
        for (const Field& limit : root["wall_limits_mm"].list(form.outline.size(), form.outline.size()))
            form.wallLimits.push_back(limit.number(potLimits::leastWall, potLimits::mostWall));
    }
    if (root.has("turned_rim"))
        form.turnedRim = turnedRimFrom(root["turned_rim"], form.outline.back());
    if (root.has("lip"))
        form.lip = static_cast<Lip>(root["lip"].choice(lipNames));
    if (root.has("foot_depth_mm"))
        form.footDepth = root["foot_depth_mm"].number(0, potLimits::mostHeight);
}

} // namespace

void writeForm(const Form& form, nlohmann::ordered_json& root)
{
    root["outline"] = pairsOf(form.outline);
    if (!form.wallLimits.empty())
        root["wall_limits_mm"] = form.wallLimits;
    if (!form.turnedRim.empty())
        root["turned_rim"] = pairsOf(form.turnedRim);
    if (form.lip != Lip::Round)
        root["lip"] = lipNames.at(static_cast<size_t>(form.lip));
    if (form.footDepth > 0)
        root["foot_depth_mm"] = form.footDepth;
}

Form formFrom(const Field& root)
{
    constexpr double mostLump = 1e6;
    constexpr double slack = 1.05; // files from other programs need not work out the volume just as this one does
    Form form{.outline = outlineFrom(root["outline"]),
              .wall = root["wall_mm"].number(potLimits::leastWall, potLimits::mostWall),
              .lump = root["lump_ml"].number(0, mostLump)};
    if (root["version"].integer(1, std::numeric_limits<int>::max()) > 1)
        readVersion2(root, form);
    if (const double thickest = thickestWall(form.outline); form.wall > thickest)
        root["wall_mm"].refuse(FormJson::tr("is more than the %1 mm that this outline has room for").arg(thickest));
    if (const double clay = form.section().clayVolume(); clay > form.lump * slack)
        root["lump_ml"].refuse(
            FormJson::tr("is less than the %1 ml of clay in the pot").arg(QString::number(clay, 'f', 1)));
    return form;
}

} // namespace pottery
