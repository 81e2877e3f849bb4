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
    m_root.mkpath("."); // if this fails, the write says why
    writePot(draftPath(), pot);
}

QString DataFolder::setAside(const QString& path) const
{
    const QString aside = m_root.filePath("damaged/" + uniqueName().left(8) + '-' + QFileInfo(path).fileName());
    return QFile::exists(path) && m_root.mkpath("damaged") && QFile::rename(path, aside) ? aside : QString();
}

} // namespace pottery
