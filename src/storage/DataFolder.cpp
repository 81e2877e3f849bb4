#include "storage/DataFolder.h"

#include "formats/Files.h"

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

QString DataFolder::setAside(const QString& path) const
{
    const QString aside = root().filePath("damaged/" + uniqueName().left(8) + '-' + QFileInfo(path).fileName());
    return QFile::exists(path) && root().mkpath("damaged") && QFile::rename(path, aside) ? aside : QString();
}

bool DataFolder::takeIn(const QString& file, const QString& path) const
{
    constexpr int mostMegabytes = 64;
    const QString target = root().filePath(path);
    if (!QFile::exists(target)) {
        copyFile(file, target);
        return true;
    }
    const QByteArray bytes = naming(file, [&] { return readBytes(file, mostMegabytes); });
    if (bytes == naming(target, [&] { return readBytes(target, mostMegabytes); }))
        return false;
    copyFile(target, root().filePath("replaced/" + uniqueName().left(8) + '-' + QFileInfo(path).fileName()));
    writeFile(target, bytes);
    return true;
}

} // namespace pottery
