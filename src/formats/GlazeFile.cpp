#include "formats/GlazeFile.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace pottery
{
namespace
{

struct GlazeFile {
    DECLARE_MESSAGES(GlazeFile)
};

constexpr int formatVersion = 1;
constexpr size_t mostLayers = 4;

Rgb rgbFrom(const Field& field)
{
    static const QRegularExpression pattern(R"(^\s*#?([0-9a-fA-F]{6})\s*$)");
    const QRegularExpressionMatch match = pattern.match(field.isText() ? QString::fromStdString(field.text(64)) : "");
    if (!match.hasMatch())
        field.refuse(GlazeFile::tr("must be a colour such as \"#7ba68d\""));
    const auto channel = [&](int at) {
        return static_cast<float>(match.captured(1).mid(at, 2).toInt(nullptr, 16)) / 255;
    };
    return {channel(0), channel(2), channel(4)};
}

KilnColour colourFrom(const Field& field)
{
    if (field.isObject())
        return {rgbFrom(field["reduction"]), rgbFrom(field["oxidation"])};
    return {rgbFrom(field), rgbFrom(field)};
}

KilnColour colourOr(const Field& parent, const char* key, KilnColour usual)
{
    return parent.has(key) ? colourFrom(parent[key]) : usual;
}

double numberOr(const Field& parent, const char* key, double least, double most, double usual)
{
    return parent.has(key) ? parent[key].number(least, most) : usual;
}

float shareOr(const Field& parent, const char* key, double usual)
{
    return static_cast<float>(numberOr(parent, key, 0, 1, usual));
}

Glaze::Label labelFrom(const Field& field)
{
    return {wordsFrom(field["name"]), field.has("chinese") ? readableText(field["chinese"], 64) : "",
            wordsAt(field, "period"), wordsAt(field, "place"), wordsAt(field, "cause")};
}

std::string nameFrom(const Field& field)
{
    static const QRegularExpression pattern(R"(\A[a-z0-9][a-z0-9_-]*\z)");
    const QString name = QString::fromStdString(field.text(64)).toLower();
    if (!pattern.match(name).hasMatch())
        field.refuse(GlazeFile::tr("must be made of the letters a to z, digits and hyphens"));
    return name.toStdString();
}

std::vector<Field> layers(const Field& root, const char* key, size_t most = mostLayers)
{
    return root.has(key) ? root[key].list(0, most) : std::vector<Field>{};
}

void readPatterns(const Field& root, Glaze& glaze)
{
    for (const Field& field : layers(root, "splashes")) {
        const KilnColour colour = colourFrom(field["colour"]);
        glaze.splashes.push_back({field["size_mm"].number(10, 300), shareOr(field, "amount", 0.3),
                                  shareOr(field, "softness", 0.5), colour, colourOr(field, "halo", colour)});
    }
    for (const Field& field : layers(root, "streaks")) {
        glaze.streaks.push_back({field["width_mm"].number(0.3, 200), field["length_mm"].number(0.3, 200),
                                 shareOr(field, "amount", 0.4), shareOr(field, "strength", 1),
                                 numberOr(field, "reach", 0, 3, 0), shareOr(field, "chance", 1),
                                 colourFrom(field["colour"])});
    }
    for (const Field& field : layers(root, "spots")) {
        const double size = field["size_mm"].number(0.2, 30);
        glaze.spots.push_back({size, field["spacing_mm"].number(std::max(2.0, size / 2), 200),
                               shareOr(field, "chance", 1), shareOr(field, "strength", 1),
                               colourFrom(field["colour"])});
    }
    for (const Field& field : layers(root, "crackle")) {
        glaze.crackle.push_back({field["size_mm"].number(4, 200), numberOr(field, "width_mm", 0.05, 2, 0.3),
                                 shareOr(field, "strength", 1), colourFrom(field["colour"])});
    }
    for (const Field& field : layers(root, "borders", 16)) {
        Border border = borderFrom(field, 2);
        // In the file, 0 to 1 is the outer wall upward and 1 to 2 the inner wall downward.
        const double skipped = border.from < 1 ? 1 : 2;
        border.from += skipped;
        border.to += skipped;
        glaze.borders.push_back(border);
    }
}

} // namespace

Border borderFrom(const Field& field, double most)
{
    const double from = field["from"].number(0, most);
    return {static_cast<int>(field["motif"].choice(motifNames)),
            static_cast<Pigment>(field["pigment"].choice(pigmentNames)), from, field["to"].number(from, most)};
}

Glaze glazeFrom(const Field& root)
{
    constexpr size_t mostBytes = 256 << 10;
    if (root.has("version"))
        root.checkVersion(formatVersion);
    Glaze glaze;
    glaze.id = nameFrom(root["id"]);
    glaze.order = static_cast<int>(numberOr(root, "order", -1e6, 1e6, 1000));
    glaze.label = labelFrom(root["label"]);
    glaze.body = root.has("clay") ? static_cast<ClayBody>(root["clay"].choice(bodyNames)) : ClayBody::Stoneware;
    glaze.form = root.has("form") ? nameFrom(root["form"]) : "jar";
    glaze.temperature = static_cast<int>(numberOr(root, "temperature_c", 600, 1500, 1250));
    if (root.has("atmospheres")) {
        glaze.atmospheres.clear();
        for (const Field& name : root["atmospheres"].list(1, 2))
            glaze.atmospheres.push_back(static_cast<Atmosphere>(name.choice(atmosphereNames)));
    }

    glaze.opacity = shareOr(root, "opacity", 0.6);
    std::ignore = root.has("colour"); // it is a known key even where there is no glaze to colour
    glaze.colour = glaze.opacity > 0 ? colourFrom(root["colour"]) : KilnColour{};
    glaze.raw = root.has("raw") ? rgbFrom(root["raw"]) : Rgb{0.8F, 0.78F, 0.73F};
    glaze.thin = colourOr(root, "thin", glaze.colour);
    glaze.pooled = colourOr(root, "pooled", {glaze.colour.reduced * 0.7F, glaze.colour.oxidised * 0.7F});
    glaze.foot = colourOr(root, "foot", {{0.6F, 0.47F, 0.36F}, {0.7F, 0.54F, 0.4F}});
    glaze.gloss = shareOr(root, "gloss", 0.8);
    glaze.flow = shareOr(root, "flow", 0.4);
    glaze.bubbles = shareOr(root, "bubbles", 0.3);
    glaze.clouds = shareOr(root, "clouds", 0.3);
    glaze.tears = shareOr(root, "tears", 0);
    glaze.depth = static_cast<float>(numberOr(root, "depth_mm", 0, 3, 0.6));
    glaze.bareFoot = numberOr(root, "bare_foot_mm", 0, 100, 7);
    glaze.bareRim = numberOr(root, "bare_rim_mm", 0, 20, 0);
    readPatterns(root, glaze);

    glaze.source = root.json();
    if (glaze.source.size() > mostBytes)
        throw FileError(GlazeFile::tr("has a glaze larger than the limit of %1 kB").arg(mostBytes >> 10));
    return glaze;
}

Glaze readGlaze(const QString& path, Messages* remarks)
{
    return naming(path, [&] {
        const Field root = Field::parseContent(readText(path, 1));
        if (!root.has("id"))
            throw FileError(GlazeFile::tr("id is missing. If this is the label of a piece and not a glaze, put its "
                                          "outline beside it: %1")
                                .arg(QFileInfo(path).completeBaseName() + ".csv"));
        Glaze glaze = glazeFrom(root);
        root.remarkOnUnknownKeys(path, remarks);
        return glaze;
    });
}

} // namespace pottery
