#include "formats/PieceFile.h"

#include "clay/Likeness.h"
#include "clay/Planner.h"
#include "formats/OutlineFile.h"
#include "formats/PartsJson.h"
#include "formats/PotFile.h"
#include "formats/Words.h"

#include <QFileInfo>

namespace pottery
{
namespace
{

struct PieceFile {
    DECLARE_MESSAGES(PieceFile)
};

/// A round bottom or a slender stem may be a little past the wheel's limits, so it is the whole shape that counts.
void checkWheelCanMake(const Outline& outline, const ClaySettings& wheel)
{
    constexpr double leastOverlap = 0.85;
    const double height = heightOf(outline);
    Outline nearest = outline;
    for (Point& point : nearest)
        point = {std::max(point.radius, wheel.minRadius), point.height * std::max(1.0, wheel.lowestPot() / height)};
    if (overlap(nearest, outline) >= leastOverlap)
        return;
    throw FileError(PieceFile::tr("would be %1 mm high and %2 mm wide, and the wheel makes nothing under %3 by %4 mm. "
                                  "If its numbers are centimetres, write cm in the header")
                        .arg(qRound(height))
                        .arg(qRound(2 * widestRadius(outline)))
                        .arg(wheel.lowestPot())
                        .arg(2 * wheel.minRadius));
}

} // namespace

FittedOutline readFittedOutline(const QString& path, std::optional<double> height, const ClaySettings& settings)
{
    const Outline drawn = readOutline(path);
    return naming(path, [&] {
        // An outline may be larger than a pot file allows, so it is first brought within the wheel's reach.
        const double asked = height.value_or(heightOf(drawn));
        const double widest = widestRadius(drawn) * asked / heightOf(drawn);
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

Piece readPiece(const QString& outlinePath, const QString& descriptionPath, const ClaySettings& settings,
                Messages* remarks)
{
    constexpr int pieceVersion = 1;
    constexpr double tallest = 10'000;
    const QString stem = QFileInfo(outlinePath).completeBaseName();
    Piece piece{.id = stem.toLower(), .name = {{"en", stem.toStdString()}}};
    std::optional<double> height;
    std::optional<Field> description;
    if (!descriptionPath.isEmpty()) {
        naming(descriptionPath, [&] {
            const Field& root = description.emplace(Field::parseContent(readText(descriptionPath, 1)));
            if (root.has("version"))
                root.checkVersion(pieceVersion);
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
    naming(outlinePath, [&] { checkWheelCanMake(piece.shape.outline, settings); });
    if (description) {
        naming(descriptionPath, [&, root = *description] {
            if (root.has("parts"))
                piece.handwork = partsFrom(root["parts"], formOf(piece.shape.outline, pieceWall), piece.shape.scale);
            root.remarkOnUnknownKeys(descriptionPath, remarks);
        });
    }
    return piece;
}

} // namespace pottery
