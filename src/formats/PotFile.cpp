#include "formats/PotFile.h"

#include "formats/DecorationJson.h"

#include <nlohmann/json.hpp>

namespace pottery
{
namespace
{

struct PotFile {
    DECLARE_MESSAGES(PotFile)
};

constexpr std::string_view formatName = "pottery-kiosk/pot";
constexpr int potVersion = 1;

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
        rows.front().refuse(PotFile::tr("must be at height 0"));
    if (outline.back().height < potLimits::leastHeight)
        field.refuse(PotFile::tr("must be at least %1 mm high").arg(potLimits::leastHeight));
    for (size_t i = 1; i < outline.size(); ++i) {
        if (outline[i].height - outline[i - 1].height < 1e-12 * outline.back().height)
            rows[i].refuse(PotFile::tr("must be higher than the point before it"));
    }
    return outline;
}

Form formFrom(const Field& root)
{
    constexpr double mostLump = 1e6;
    constexpr double slack = 1.05; // files from other programs need not work out the volume just as this one does
    Form form{.outline = outlineFrom(root["outline"]),
              .wall = root["wall_mm"].number(potLimits::leastWall, potLimits::mostWall),
              .lump = root["lump_ml"].number(0, mostLump)};
    if (const double thickest = thickestWall(form.outline); form.wall > thickest)
        root["wall_mm"].refuse(PotFile::tr("is more than the %1 mm that this outline has room for").arg(thickest));
    if (const double clay = form.section().clayVolume(); clay > form.lump * slack)
        root["lump_ml"].refuse(
            PotFile::tr("is less than the %1 ml of clay in the pot").arg(QString::number(clay, 'f', 1)));
    return form;
}

} // namespace

nlohmann::ordered_json potDocument(const Pot& pot)
{
    nlohmann::ordered_json outline = nlohmann::ordered_json::array();
    for (const Point point : pot.form.outline)
        outline.push_back({point.height, point.radius});
    nlohmann::ordered_json root{
        {"format", formatName},     {"version", potVersion},    {"clay", bodyNames.at(static_cast<size_t>(pot.body))},
        {"lump_ml", pot.form.lump}, {"wall_mm", pot.form.wall}, {"seed", pot.seed},
        {"outline", outline}};
    if (pot.firing)
        root["firing"] = atmosphereNames.at(static_cast<size_t>(*pot.firing));
    writeDecoration(pot.decoration, root);
    return root;
}

QByteArray potToJson(const Pot& pot)
{
    return QByteArray::fromStdString(potDocument(pot).dump() + '\n');
}

Pot potFrom(const Field& root)
{
    if (!root.has("format") || !root["format"].is(formatName))
        throw FileError(PotFile::tr("is JSON, but not a pot file"));
    root.checkVersion(potVersion);
    return {.form = formFrom(root),
            .body = static_cast<ClayBody>(root["clay"].choice(bodyNames)),
            .decoration = decorationFrom(root),
            .firing = root.has("firing")
                          ? std::optional(static_cast<Atmosphere>(root["firing"].choice(atmosphereNames)))
                          : std::nullopt,
            .seed = static_cast<std::uint32_t>(root["seed"].integer(0, std::numeric_limits<std::uint32_t>::max()))};
}

Pot potFromJson(const QString& text)
{
    return potFrom(Field::parse(text));
}

Pot readPot(const QString& path)
{
    return naming(path, [&] { return potFromJson(readText(path, potLimits::mostMegabytes)); });
}

void writePot(const QString& path, const Pot& pot)
{
    writePotDocument(path, potDocument(pot));
}

void writePotDocument(const QString& path, const nlohmann::ordered_json& document)
{
    const QByteArray json = QByteArray::fromStdString(document.dump() + '\n');
    naming(path, [&] { potFromJson(json); }); // so that no file is replaced by one that would not open
    writeFile(path, json);
}

} // namespace pottery
