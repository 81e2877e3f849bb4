#include "storage/DataFolder.h"

#include "formats/PotFile.h"

#include <QDateTime>
#include <QDirIterator>
#include <QStandardPaths>
#include <QUuid>

namespace pottery
{
namespace
{

/// Random, so that names stay unique when the clock is wrong.
QString uniqueName()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

void writeCreatingFolder(const QString& path, const Pot& pot)
{
    QDir().mkpath(QFileInfo(path).path()); // if this fails, the write says why
    writePot(path, pot);
}

} // namespace

QString DataFolder::usualPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/pottery-kiosk";
}

void DataFolder::writeDraft(const Pot& pot) const
{
    writeCreatingFolder(draftPath(), pot);
}

void DataFolder::setDraftAside() const
{
    QFile::rename(draftPath(), m_root.filePath("unreadable-draft-" + uniqueName() + ".json"));
}

QString DataFolder::keep(const Pot& pot) const
{
    // 256 subfolders keep each one small after years of pots.
    const QString name = uniqueName();
    QString path = m_root.filePath("pots/" + name.left(2) + '/' + name + ".json");
    writeCreatingFolder(path, pot);
    return path;
}

QStringList DataFolder::keptPots() const
{
    std::vector<std::pair<qint64, QString>> found;
    QDirIterator files(m_root.filePath("pots"), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QFileInfo file = files.nextFileInfo();
        found.emplace_back(file.lastModified().toMSecsSinceEpoch(), file.filePath());
    }
    std::ranges::sort(found, std::greater{});
    QStringList paths;
    for (const auto& [modified, path] : found)
        paths.append(path);
    return paths;
}

} // namespace pottery
