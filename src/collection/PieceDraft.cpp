#include "collection/PieceDraft.h"

#include "formats/FormJson.h"
#include "formats/JsonText.h"
#include "formats/OutlineFile.h"
#include "formats/PictureFile.h"
#include "glaze/Encoded.h"

#include <QCryptographicHash>
#include <QTemporaryDir>

namespace pottery
{
namespace
{

constexpr int draftLayers = 100;
constexpr QSize keptSize(1600, 1600);

double rounded(double number, double steps)
{
    return std::round(number * steps) / steps;
}

nlohmann::json jsonOf(const FoundPart& part)
{
    nlohmann::json entry{{"add", readyMadeNames.at(static_cast<size_t>(part.kind))}, {"turn", part.turn}};
    if (part.path.size() < 2)
        return entry;
    entry["count"] = part.count;
    entry["thickness_mm"] = part.thickness;
    const size_t stride = 1 + part.path.size() / 9;
    for (size_t i = 0; i < part.path.size(); ++i) {
        if (i % stride == 0 || i + 1 == part.path.size())
            entry["path"].push_back({part.path[i].height, part.path[i].radius});
    }
    return entry;
}

bool isPath(const nlohmann::json& path)
{
    return path.is_array() && std::ranges::all_of(path, [](const nlohmann::json& row) {
               return row.is_array() && row.size() >= 2 && std::ranges::all_of(row, &nlohmann::json::is_number);
           });
}

/// Moves the points of all parts, and makes them thicker by `factor`.
void moveParts(nlohmann::json& keys, double factor, const std::function<Point(Point)>& move)
{
    if (keys.contains("wall_mm") && keys["wall_mm"].is_number())
        keys["wall_mm"] = factor * keys["wall_mm"].get<double>();
    for (nlohmann::json& part : keys["parts"]) {
        if (part.contains("thickness_mm") && part["thickness_mm"].is_number())
            part["thickness_mm"] = factor * part["thickness_mm"].get<double>();
        if (!part.contains("path"))
            continue;
        for (nlohmann::json& row : part["path"]) {
            const Point moved = move({row[1], row[0]});
            row[0] = moved.height;
            row[1] = moved.radius;
            if (row.size() > 2)
                row[2] = factor * row[2].get<double>();
        }
    }
}

void roundOff(nlohmann::json& value)
{
    if (value.is_number_float())
        value = rounded(value, 100);
    else if (value.is_structured())
        std::ranges::for_each(value, roundOff);
}

std::optional<Lip> lipIn(const nlohmann::json& keys)
{
    const nlohmann::json alone{{"lip", keys.value("lip", nlohmann::json())}};
    try {
        return static_cast<Lip>(Field::parse(QString::fromStdString(alone.dump()))["lip"].choice(lipNames));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

nlohmann::json descriptionOf(const Piece& piece)
{
    if (piece.descriptionPath.isEmpty())
        return {{"version", 1}, {"label", {{"name", piece.name.at("en")}}}};
    nlohmann::json description = naming(
        piece.descriptionPath, [&] { return documentOf(readText(piece.descriptionPath, 1), Field::deepestNesting); });
    tidyKeys(description);
    dropNulls(description);
    return description;
}

QByteArray bytesOf(const nlohmann::json& description)
{
    return QByteArray::fromStdString(description.dump(2) + '\n');
}

QString descriptionPathOf(const Piece& piece)
{
    return piece.descriptionPath.isEmpty() ? piece.outlinePath.section('.', 0, -2) + ".json" : piece.descriptionPath;
}

QString absolute(const QString& path)
{
    return QFileInfo(path).absoluteFilePath();
}

/// Pieces may share a picture. So one stays while a description beside it names it.
void putAwayIfUnused(const DataFolder& folder, const QStringList& pictures)
{
    for (const QString& picture : pictures) {
        const QFileInfo file(picture);
        if (std::ranges::none_of(file.dir().entryInfoList({"*.json"}, QDir::Files), [&](const QFileInfo& other) {
                QFile text(other.filePath());
                return text.open(QIODevice::ReadOnly) &&
                       text.read(1 << 20).contains('"' + file.fileName().toUtf8() + '"');
            }))
            folder.putAway(file.absoluteFilePath());
    }
}

/// For a pot that has no picture: it stands in the middle of a square.
Viewpoint plainViewOf(const Outline& outline)
{
    const double half = 0.4 * std::min(1.0, heightOf(outline) / (2.8 * widestRadius(outline)));
    return {{0.5, 0.5 + half}, {0.5, 0.5 - half}};
}

} // namespace

PieceDraft PieceDraft::traced(const QString& path, const Reading& reading)
{
    const QString name = QFileInfo(path).completeBaseName();
    PieceDraft draft{.stem = slugOf(name + ' ' + DataFolder::uniqueName().left(6)), .title = name};
    Tracing tracing = reading.tracing;
    if (!reading.refusal.isEmpty()) {
        const double middle = 0.5 * reading.picture.width() / reading.picture.height();
        tracing = {{{22, 0}, {33, 25}, {38, 55}, {32, 78}, {20, 90}, {22, 100}},
                   0,
                   {},
                   Viewpoint{{middle, 0.88}, {middle, 0.12}},
                   tracing.isPhotograph};
    }
    draft.outline = layered(tracing.outline, draftLayers);
    if (tracing.wall > 0)
        draft.keys["wall_mm"] = tracing.wall;
    for (const FoundPart& part : tracing.parts)
        draft.keys["parts"].push_back(jsonOf(part));
    draft.source = {reading.picture, tracing.view.value_or(plainViewOf(draft.outline))};
    draft.isFromPhotograph = tracing.isPhotograph;
    draft.needsHeight = tracing.view.has_value();
    if (draft.needsHeight)
        draft.setHeight(std::min(200.0, 100 * draft.height() / widestRadius(draft.outline)));
    draft.needsHeight = tracing.view.has_value();
    return draft;
}

PieceDraft PieceDraft::of(const Piece& piece)
{
    PieceDraft draft{.stem = QFileInfo(piece.outlinePath).completeBaseName(),
                     .title = piece.id,
                     .original = piece,
                     .keys = descriptionOf(piece)};
    if (!draft.keys["parts"].is_array())
        draft.keys["parts"] = nlohmann::json::array();
    for (nlohmann::json& part : draft.keys["parts"]) { // one on a lid or a foot was never checked, as it has no use
        if (part.contains("path") && !isPath(part["path"]))
            part.erase("path");
    }
    draft.label = Label(draft.keys["label"]);
    draft.outline = layered(readOutline(piece.outlinePath), draftLayers);
    draft.outline = scaled(draft.outline, heightOf(piece.shape.outline) / piece.shape.scale / draft.height());
    const auto seenIn = [](const PiecePicture& picture) {
        return SeenPot{readPicture(picture.path, keptSize), picture.view, picture.turn};
    };
    for (const PiecePicture& photograph : piece.photographs)
        draft.morePhotographs.push_back(seenIn(photograph));
    draft.isFromPhotograph = !piece.drawing && !piece.photographs.empty();
    draft.source = piece.drawing            ? seenIn(*piece.drawing)
                   : draft.isFromPhotograph ? draft.morePhotographs.front()
                                            : SeenPot{{}, plainViewOf(draft.outline)};
    if (draft.isFromPhotograph)
        draft.morePhotographs.erase(draft.morePhotographs.begin());
    draft.wearsDecoration = piece.photographs.empty() || !piece.decoration.isEmpty();
    return draft;
}

std::vector<SeenPot> PieceDraft::photographs() const
{
    std::vector<SeenPot> all = morePhotographs;
    if (isFromPhotograph)
        all.insert(all.begin(), source);
    return all;
}

void PieceDraft::setHeight(double millimetres)
{
    const double factor = millimetres / height();
    outline = scaled(std::move(outline), factor);
    moveParts(keys, factor, [&](Point point) { return point * factor; });
    needsHeight = false;
}

Lip PieceDraft::lip() const
{
    return lipIn(keys).value_or(Lip::Round);
}

void PieceDraft::setLip(Lip lip)
{
    if (keys.contains("lip") && !lipIn(keys)) {
        std::string spare = "lip_note";
        while (keys.contains(spare))
            spare += "_note";
        keys[spare] = keys.at("lip");
    }
    keys["lip"] = lipNames.at(static_cast<size_t>(lip));
}

void PieceDraft::push(double at, double by)
{
    const double reach = 0.13 * height();
    const double least = 0.002 * height();
    for (Point& point : outline)
        point.radius = std::max(least, point.radius + by * smoothstep(reach, 0, std::abs(point.height - at)));
}

void PieceDraft::moveAxis(Vec2 foot, Vec2 rim)
{
    if (foot.y - rim.y < 0.03)
        return;
    const Viewpoint before = source.view;
    source.view.foot = foot;
    source.view.rim = rim;
    const double size = height();
    const double factor = before.size() / source.view.size();
    const auto moved = [&](Point point) {
        return Point{point.radius * factor,
                     size * source.view.pointAt(mix(before.foot, before.rim, point.height / size)).height};
    };
    const std::vector<Point> turnedRim = turnedRimOf(outline);
    Outline wall;
    for (const Point point : bodyOf(outline))
        wall.push_back(moved(point));
    outline = {{radiusAt(wall, 0), 0}};
    std::ranges::copy_if(wall, std::back_inserter(outline),
                         [&](Point point) { return point.height > 1e-4 * size && point.height < 0.9999 * size; });
    outline.push_back({radiusAt(wall, size), size});
    const Point top = outline.back();
    for (const Point offset : turnedRim)
        outline.push_back(top + offset * factor);
    outline = layered(outline, draftLayers);
    moveParts(keys, factor, moved);
}

Piece PieceDraft::writeInto(const QString& folder, const ClaySettings& wheel) const
{
    const auto written = [&](const QImage& picture) {
        const QSize size = picture.size().scaled(keptSize, Qt::KeepAspectRatio).boundedTo(picture.size());
        const QByteArray jpeg =
            encoded(picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), "jpg", 92);
        const QString name =
            stem + '.' + QCryptographicHash::hash(jpeg, QCryptographicHash::Sha256).toHex().left(8) + ".jpg";
        if (!QFile::exists(folder + '/' + name))
            writeFile(folder + '/' + name, jpeg);
        return name.toStdString();
    };
    const auto entryOf = [&](const SeenPot& seen) {
        const auto exact = [](double number) { return rounded(number, 1e4); };
        const Viewpoint& view = seen.view;
        return nlohmann::json{{"file", written(seen.picture)},
                              {"turn", seen.turn},
                              {"foot", {exact(view.foot.x), exact(view.foot.y)}},
                              {"rim", {exact(view.rim.x), exact(view.rim.y)}},
                              {"foot_slant", exact(view.footSlant)},
                              {"rim_slant", exact(view.rimSlant)}};
    };
    nlohmann::json description = keys;
    for (const char* key : {"photographs", "drawing", "decoration"})
        description.erase(key);
    for (nlohmann::json& part : description["parts"]) {
        if (part.contains("thickness_mm") && part["thickness_mm"].is_number())
            part["thickness_mm"] = std::clamp(part["thickness_mm"].get<double>(), 1.0, 500.0);
    }
    description["height_mm"] = height();
    roundOff(description);
    description["label"] = label.json(title);
    for (const SeenPot& photograph : photographs())
        description["photographs"].push_back(entryOf(photograph));
    if (!isFromPhotograph && !source.picture.isNull())
        description["drawing"] = entryOf(source);
    if (wearsDecoration && !photographs().empty())
        description["decoration"] = written(unwrapped(outline, photographs()));
    if (original && original->photographs.empty() && photographs().empty() && !original->decoration.isEmpty()) {
        const QString name = QFileInfo(original->decoration).fileName(); // the museum made it some other way
        if (!QFile::exists(folder + '/' + name))
            copyFile(original->decoration, folder + '/' + name);
        description["decoration"] = name.toStdString();
    }
    const QString base = folder + '/' + stem;
    writeFile(base + ".json", bytesOf(description));
    writeFile(base + ".csv", csvOf(outline));
    try {
        return readPiece(base + ".csv", base + ".json", wheel);
    } catch (const FileError& error) {
        throw FileError(error.message().cause()); // those files mean nothing to staff
    }
}

void installPiece(const DataFolder& folder, const Piece& written, const std::optional<Piece>& original)
{
    const QDir home(original ? QFileInfo(original->outlinePath).absolutePath() : absolute(folder.piecesPath()));
    const auto placeOf = [&](const QString& file) { return home.filePath(QFileInfo(file).fileName()); };
    for (const QString& picture : written.picturePaths())
        folder.takeIn(picture, placeOf(picture));
    folder.takeIn(written.descriptionPath,
                  original ? absolute(descriptionPathOf(*original)) : placeOf(written.descriptionPath));
    folder.takeIn(written.outlinePath, original
                                           ? absolute(original->outlinePath)
                                           : placeOf(written.outlinePath)); // last, because it is what makes a piece
    if (original)
        putAwayIfUnused(folder, original->picturePaths());
}

void removePiece(const DataFolder& folder, const Piece& piece)
{
    for (const QString& file : {piece.outlinePath, descriptionPathOf(piece)})
        folder.putAway(absolute(file));
    putAwayIfUnused(folder, piece.picturePaths());
}

void orderPieces(const DataFolder& folder, const std::vector<Piece>& pieces)
{
    int order = -static_cast<int>(pieces.size());
    for (const Piece& piece : pieces) {
        if (piece.order != order) {
            nlohmann::json description = descriptionOf(piece);
            description["order"] = order;
            folder.store(bytesOf(description), absolute(descriptionPathOf(piece)));
        }
        ++order;
    }
}

} // namespace pottery
