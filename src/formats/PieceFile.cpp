#include "formats/PieceFile.h"

#include "clay/Planner.h"
#include "formats/OutlineFile.h"
#include "formats/PotFile.h"
#include "formats/Words.h"

#include <QFileInfo>

namespace pottery
{

FittedOutline readFittedOutline(const QString& path, std::optional<double> height, const ClaySettings& settings)
{
    const Outline drawn = readOutline(path);
    return naming(path, [&] {
        // An outline may be larger than a pot file allows, so it is first brought within the wheel's reach.
        const double asked = height.value_or(drawn.back().height);
        const double widest = widestRadius(drawn) * asked / drawn.back().height;
        const double first = std::min({1.0, settings.maxHeight / asked, settings.maxRadius / widest});
        const Outline outline = potOutline(drawn, asked * first);
        const double second = scaleToFit(outline, settings);
        return FittedOutline{second < 1 ? potOutline(outline, asked * first * second) : outline, first * second};
    });
}

QString pieceStemOf(const QString& path)
{
    return path.section('.', 0, -2).toLower();
}

Piece readPiece(const QString& outlinePath, const QString& descriptionPath, const ClaySettings& settings)
{
    constexpr int formatVersion = 1;
    constexpr double tallest = 10'000;
    const QString stem = QFileInfo(outlinePath).completeBaseName();
    Piece piece{.id = stem.toLower(), .name = {{"en", stem.toStdString()}}};
    std::optional<double> height;
    if (!descriptionPath.isEmpty()) {
        naming(descriptionPath, [&] {
            const Field root = Field::parse(readText(descriptionPath, 1));
            if (root.has("version"))
                root.checkVersion(formatVersion);
            const Field label = root["label"];
            piece.name = wordsFrom(label["name"]);
            piece.chinese = label.has("chinese") ? label["chinese"].text(64) : "";
            piece.period = wordsAt(label, "period");
            piece.story = wordsAt(label, "story");
            piece.credit = wordsAt(label, "credit");
            piece.order = root.has("order") ? static_cast<int>(root["order"].number(-1e6, 1e6)) : 0;
            piece.ware = root.has("ware") ? QString::fromStdString(root["ware"].text(64)).trimmed() : "";
            if (root.has("height_mm"))
                height = root["height_mm"].number(potLimits::leastHeight, tallest);
        });
    }
    piece.shape = readFittedOutline(outlinePath, height, settings);
    return piece;
}

} // namespace pottery
