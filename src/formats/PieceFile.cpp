#include "formats/PieceFile.h"

#include "clay/Likeness.h"
#include "clay/Planner.h"
#include "formats/FormJson.h"
#include "formats/OutlineFile.h"
#include "formats/PartsJson.h"
#include "formats/PotFile.h"
#include "formats/Words.h"

#include <QDir>
#include <QFileInfo>

namespace pottery
{
namespace
{

struct PieceFile {
    DECLARE_MESSAGES(PieceFile)
};

/// It lies beside the description. Empty, with a remark, if it is not there.
QString pictureNamed(const Field& name, const QString& description, Messages* remarks)
{
    const QString file = QString::fromStdString(name.text(255));
    if (QFileInfo(file).fileName() != file || !file.endsWith(".jpg", Qt::CaseInsensitive))
        name.refuse(PieceFile::tr("must be the name of a .jpg file in the same folder"));
    const QFileInfo picture(QFileInfo(description).dir(), file);
    if (!picture.isFile() && remarks != nullptr)
        remarks->append(description + ": " + PieceFile::tr("its picture %1 is missing").arg(file));
    return picture.isFile() ? picture.filePath() : QString();
}

void readPictures(const Field& root, Piece& piece, Messages* remarks)
{
    const auto pictureFrom = [&](const Field& field) {
        const auto placeAt = [&](const char* key) {
            const std::vector<Field> pair = field[key].list(2, 2);
            return Vec2{pair[0].number(-100, 100), pair[1].number(-100, 100)};
        };
        const auto numberAt = [&](const char* key, double most) {
            return field.has(key) ? field[key].number(-most, most) : 0;
        };
        if (length(placeAt("foot") - placeAt("rim")) < 0.001)
            field["rim"].refuse(PieceFile::tr("must not be where the foot is"));
        return PiecePicture{
            pictureNamed(field["file"], piece.descriptionPath, remarks),
            {placeAt("foot"), placeAt("rim"), numberAt("foot_slant", 0.99), numberAt("rim_slant", 0.99)},
            numberAt("turn", 360)};
    };
    for (const Field& field :
         root.has("photographs") ? root["photographs"].list(0, PiecePicture::mostPhotographs) : std::vector<Field>{})
        piece.photographs.push_back(pictureFrom(field));
    std::erase_if(piece.photographs, [](const PiecePicture& picture) { return picture.path.isEmpty(); });
    if (root.has("drawing") && piece.drawing.emplace(pictureFrom(root["drawing"])).path.isEmpty())
        piece.drawing.reset();
    if (root.has("decoration"))
        piece.decoration = pictureNamed(root["decoration"], piece.descriptionPath, remarks);
}

/// Version 0.1 passed over keys that it did not know. So one of these that is wrong leaves the piece in use.
void readLaterKeys(const Field& root, Piece& piece, Messages* remarks)
{
    constexpr double thinnest = 3;
    constexpr double thickest = 10;
    try {
        piece.accession = wordsAt(root["label"], "accession");
        if (root.has("wall_mm"))
            piece.wall = std::clamp(piece.shape.scale * root["wall_mm"].number(0.01, 1000), thinnest, thickest);
        readPictures(root, piece, remarks);
    } catch (const FileError& error) {
        piece.photographs.clear();
        piece.drawing.reset();
        if (remarks != nullptr)
            remarks->append(piece.descriptionPath + ": " + error.message());
    }
}

/// A museum may have been using this key for its own notes, so a word that is not known costs the piece nothing else.
void readLip(const Field& root, Piece& piece, Messages* remarks)
{
    try {
        if (root.has("lip"))
            piece.lip = static_cast<Lip>(root["lip"].choice(lipNames));
    } catch (const FileError& error) {
        if (remarks != nullptr)
            remarks->append(piece.descriptionPath + ": " + error.message());
    }
}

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

FittedOutline readFittedOutline(const QString& path, std::optional<double> height, const ClaySettings& settings,
                                Messages* remarks)
{
    const Tracing tracing = naming(path, [&] { return tracingOfTable(readText(path, mostOutlineMegabytes)); });
    const Outline& drawn = tracing.outline;
    if (remarks != nullptr && !height) {
        for (const Message& remark : tracing.remarks)
            remarks->append(path + ": " + remark);
    }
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

QStringList Piece::picturePaths() const
{
    QStringList paths{decoration, drawing ? drawing->path : QString()};
    for (const PiecePicture& photograph : photographs)
        paths.append(photograph.path);
    paths.removeAll(QString());
    return paths;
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
    Piece piece{.id = stem.toLower(),
                .name = {{"en", stem.toStdString()}},
                .outlinePath = outlinePath,
                .descriptionPath = descriptionPath};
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
            piece.story = wordsAt(label, "story", 4 * mostWordsBytes);
            piece.credit = wordsAt(label, "credit");
            piece.order = root.has("order") ? static_cast<int>(root["order"].number(-1e6, 1e6)) : 0;
            piece.ware = root.has("ware") ? QString::fromStdString(root["ware"].text(64)).trimmed() : "";
            if (root.has("height_mm"))
                height = root["height_mm"].number(potLimits::leastHeight, tallest);
        });
    }
    piece.shape = readFittedOutline(outlinePath, height, settings, remarks);
    naming(outlinePath, [&] { checkWheelCanMake(piece.shape.outline, settings); });
    if (description) {
        naming(descriptionPath, [&, root = *description] {
            readLaterKeys(root, piece, remarks);
            readLip(root, piece, remarks);
            if (root.has("parts"))
                piece.handwork = partsFrom(root["parts"], piece.form(), piece.shape.scale);
            root.remarkOnUnknownKeys(descriptionPath, remarks);
        });
    }
    return piece;
}

} // namespace pottery
