#include "storage/DataFolder.h"

#include "formats/PotFile.h"

#include <QStandardPaths>
#include <QUuid>

namespace pottery
{

QString DataFolder::usualPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/pottery-kiosk";
}

QString DataFolder::uniqueName()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

void DataFolder::writeDraft(const Pot& pot) const
{
    makeFolderFor(draftPath());
    writePot(draftPath(), pot);
}

QString DataFolder::setAside(const QString& path) const
{
    const QString aside = m_root.filePath("damaged/" + uniqueName().left(8) + '-' + QFileInfo(path).fileName());
    return QFile::exists(path) && m_root.mkpath("damaged") && QFile::rename(path, aside) ? aside : QString();
}

bool DataFolder::takeIn(const QString& file, const QString& path) const
{
    constexpr int mostMegabytes = 64;
    const QString target = m_root.filePath(path);
    if (!QFile::exists(target)) {
        copyFile(file, target);
        return true;
    }
    const QByteArray bytes = naming(file, [&] { return readBytes(file, mostMegabytes); });
    if (bytes == naming(target, [&] { return readBytes(target, mostMegabytes); }))
        return false;
    copyFile(target, m_root.filePath("replaced/" + uniqueName().left(8) + '-' + QFileInfo(path).fileName()));
    writeFile(target, bytes);
    return true;
}

} // namespace pottery
