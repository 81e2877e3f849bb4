#include "storage/FolderLock.h"

#include "formats/Files.h"

namespace pottery
{

FolderLock::FolderLock(const DataFolder& folder, bool isForShelf)
    : m_file(isForShelf ? folder.shelfLockPath() : folder.lockPath())
{
    QDir().mkpath(folder.path());
    // A power cut may leave the file empty, and then only its age can show it stale. Qt never removes a held one.
    m_file.setStaleLockTime(1);
    constexpr int patienceMs = 300;
    if (m_file.tryLock(patienceMs)) {
        // Only a user who may write it can clear it, and a technician may have run the kiosk as root.
        QFile::setPermissions(m_file.fileName(),
                              QFile::permissions(m_file.fileName()) | QFile::WriteGroup | QFile::WriteOther);
        return;
    }
    if (m_file.error() != QLockFile::LockFailedError || !QFileInfo(folder.path()).isWritable())
        return;
    // To clear a stale lock Qt writes a second one, which a full disk refuses.
    if (m_file.removeStaleLockFile()) {
        m_file.tryLock();
        return;
    }
    qint64 process = 0;
    QString host;
    m_file.getLockInfo(&process, &host, nullptr);
    throw FileError(QString("%1: another %4 is using this folder (process %2 on %3). Close it, or give this one its "
                            "own --data-dir")
                        .arg(folder.path(), QString::number(process), host, isForShelf ? "shelf" : "kiosk"));
}

} // namespace pottery
