#include "system/System.h"

#include <QFile>
#include <QProcess>

namespace pottery::os
{

std::error_code flushFile(int /*handle*/)
{
    return {}; // QSaveFile flushes, though it does not say how that went
}

std::error_code flushFolder(const QString& /*path*/)
{
    return {}; // NTFS journals a rename, and has no call for this
}

quint64 fileIdentity(const QString& path)
{
    return QFile::exists(path) ? 1 : 0; // Windows does not let an open file be deleted
}

bool isLocked(const QString& path)
{
    return QFile::exists(path);
}

QByteArray machineId()
{
    return QSysInfo::machineUniqueId();
}

void startAgain(const QString& program, const QStringList& arguments)
{
    QProcess::startDetached(program, arguments);
}

void returnFreeMemory() {}

void limitMemory(int /*megabytes*/) {}

void hurryThisThread() {}

void giveWay() {}

void tellServiceManager(const char* /*state*/) {}

} // namespace pottery::os
