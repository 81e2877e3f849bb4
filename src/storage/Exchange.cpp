#include "storage/Exchange.h"

#include "formats/GlazeFile.h"
#include "formats/OutlineFile.h"
#include "formats/PictureFile.h"
#include "formats/PieceFile.h"
#include "storage/Content.h"
#include "storage/Gallery.h"
#include "storage/Recordings.h"
#include "storage/SettingsStore.h"

#include <QDateTime>
#include <nlohmann/json.hpp>

namespace pottery
{
namespace
{

QStringList pathsToExport(Gallery& gallery)
{
    QStringList paths;
    for (const Visibility shelf : {Visibility::Shown, Visibility::Waiting}) {
        for (const Gallery::Entry& entry : gallery.index().page(shelf, 0, gallery.index().count(shelf)))
            paths.append(entry.path);
    }
    return paths;
}

/// Where a piece goes. It keeps any folders that it has within `pieces`, because two of those may use one name.
QString homeOfPiece(const QString& outline, const QString& source)
{
    const QString inner = '/' + QFileInfo(source).dir().relativeFilePath(QFileInfo(outline).path()) + '/';
    const qsizetype start = inner.indexOf("/pieces/");
    return "content" + (start < 0 ? "/pieces/" : inner.mid(start));
}

bool importPiece(const DataFolder& folder, const QString& home, const QString& outline, const QString& description,
                 const ClaySettings& wheel)
{
    const QString stem = home + QFileInfo(outline).completeBaseName();
    for (const QString& picture : readPiece(outline, description, wheel).picturePaths()) {
        readPicture(picture, {64, 64});
        folder.takeIn(picture, home + QFileInfo(picture).fileName());
    }
    const bool isDescribedAnew = !description.isEmpty() && folder.takeIn(description, stem + ".json");
    return folder.takeIn(outline, stem + ".csv") || isDescribedAnew;
}

bool importJson(const DataFolder& folder, const QString& file)
{
    if (isTradition(file))
        return folder.takeIn(file, "content/traditions/" + readTradition(file).id + ".json");
    const QString id = QString::fromStdString(readGlaze(file).id);
    return folder.takeIn(file, "content/glazes/" + id + ".json");
}

/// The pictures that these pieces bring with them.
QSet<QString> picturesOf(const QStringList& files, const QMap<QString, QString>& descriptions)
{
    QSet<QString> pictures;
    for (const QString& file : files) {
        try {
            if (const QString description = descriptions.value(pieceStemOf(file));
                !description.isEmpty() && isOutlineFile(file)) {
                for (const QString& picture : readPiece(file, description).picturePaths())
                    pictures.insert(picture);
            }
        } catch (const FileError&) { // it is told when the piece's turn comes
        }
    }
    return pictures;
}

bool importMotif(const DataFolder& folder, const QString& file)
{
    readMotif(file);
    return folder.takeIn(file, QDir(folder.motifsPath(QFileInfo(file).dir().dirName() == "stamps"))
                                   .absoluteFilePath(QFileInfo(file).fileName()));
}

bool importTranslation(const DataFolder& folder, const QString& file)
{
    checkTranslation(file);
    return folder.takeIn(file, "content/translations/" + QFileInfo(file).fileName());
}

} // namespace

void exportPots(const DataFolder& folder, const QString& destination, FileTask& task)
{
    constexpr int mostInOneFolder = 1000; // a USB stick's FAT holds only some thousands
    Gallery gallery(folder);
    const QStringList wanted = pathsToExport(gallery);
    task.makeFolder(destination, "pottery-pots", [&](const QString& target) {
        task.forEach(wanted, [&](const QString& path) {
            const QString inner =
                wanted.size() > mostInOneFolder ? QString::number(task.copied / mostInOneFolder + 1) : ".";
            copyFile(gallery.fileOf(path),
                     QString("%1/%2/pot-%3.json").arg(target, inner, QString::number(task.copied + 1)));
            return true;
        });
    });
}

void importPots(const DataFolder& folder, const QString& source, FileTask& task)
{
    Gallery gallery(folder);
    task.tryEach(task.filesAt(source, {"*.json"}), [&](const QString& file) {
        return gallery.adopt(readKeptPot(file), QDateTime::currentMSecsSinceEpoch());
    });
}

void importContent(const DataFolder& folder, const QString& source, FileTask& task)
{
    QStringList files = task.filesAt(source);
    files.removeIf(isSystemFile);
    const auto has = [](const QString& file, const char* ending) { return file.endsWith(ending, Qt::CaseInsensitive); };
    if (QFileInfo(source).isFile()) { // half of a piece brings its other half
        const QDir beside = QFileInfo(source).dir();
        for (const QFileInfo& other :
             beside.entryInfoList({"*.csv", "*.tsv", "*.txt", "*.json", "*.csv.*", "*.json.*"}, QDir::Files)) {
            const QString stem = pieceStemOf(other.filePath()); // an editor may have added a second ending
            if ((stem == pieceStemOf(source) || pieceStemOf(stem) == pieceStemOf(source)) && other.filePath() != source)
                files.append(other.filePath());
        }
    }
    QMap<QString, QString> descriptions;
    for (const QString& file : files) {
        if (has(file, ".csv"))
            descriptions[pieceStemOf(file)] = {};
    }
    files.removeIf([&](const QString& file) { // of a.csv and a.txt the first is the piece, as in the content folder
        return !has(file, ".csv") && descriptions.contains(pieceStemOf(file)) && isOutlineFile(file);
    });
    for (const QString& file : files) {
        if (isOutlineFile(file))
            descriptions[pieceStemOf(file)] = {};
    }
    files.removeIf([&](const QString& file) {
        const bool describes = has(file, ".json") && descriptions.contains(pieceStemOf(file));
        if (describes)
            descriptions[pieceStemOf(file)] = file;
        return describes;
    });
    files.removeIf(
        [pictures = picturesOf(files, descriptions)](const QString& file) { return pictures.contains(file); });
    const QVariantMap settings = SettingsStore::valuesInUse(folder);
    task.tryEach(files, [&](const QString& file) {
        if (const QString in = QFileInfo(file).dir().dirName();
            has(file, ".svg") && (in == "borders" || in == "stamps"))
            return importMotif(folder, file);
        if (isRecording(file))
            return folder.takeIn(file, homeOfRecording(folder, file));
        if (isImportedLogo(file))
            return folder.takeIn(file, "content/" + QFileInfo(file).fileName());
        if (isOutlineFile(file))
            return importPiece(folder, homeOfPiece(file, source), file, descriptions.value(pieceStemOf(file)),
                               claySettingsOf(settings));
        if (!has(file, ".json") && !has(file, ".qm"))
            throw FileError(adviceOnUnread(file));
        return has(file, ".qm") ? importTranslation(folder, file) : importJson(folder, file);
    });
    task.problems += Content(folder, settings).problems; // some show only beside the rest, as a ware's name does
}

void addPiece(const DataFolder& folder, const Outline& outline, const QString& name, const QString& ware)
{
    const QString stem = folder.contentPath() + "/pieces/pot-" + DataFolder::uniqueName().left(8);
    const nlohmann::ordered_json description{{"ware", ware.toStdString()}, {"label", {{"name", name.toStdString()}}}};
    makeFolderFor(stem);
    writeFile(stem + ".json", QByteArray::fromStdString(description.dump(2) + '\n'));
    writeFile(stem + ".csv", csvOf(outline)); // last, because it is what makes a piece
}

} // namespace pottery
