#include "system/System.h"

#include <QProcess>

namespace pottery::os
{

void flushFolder(const QString& /*path*/) {} // NTFS journals a rename, and has no call for this

void startAgain(const QString& program, const QStringList& arguments)
{
    QProcess::startDetached(program, arguments);
}

void returnFreeMemory() {}

void tellServiceManager(const char* /*state*/) {}

} // namespace pottery::os
