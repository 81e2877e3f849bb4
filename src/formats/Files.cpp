#include "formats/Files.h"

#include "system/System.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QTextStream>

namespace pottery
{
namespace
{

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

} // namespace

QByteArray readBytes(const QString& path, int mostMegabytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(Files::tr("cannot be read (%1)").arg(file.errorString()));
    const qint64 mostBytes = qint64{mostMegabytes} << 20;
    QByteArray bytes = file.read(mostBytes + 1);
    if (bytes.size() > mostBytes)
        throw FileError(Files::tr("is larger than the limit of %1 MB").arg(mostMegabytes));
    return bytes;
}

QString readText(const QString& path, int mostMegabytes)
{
    return QTextStream(readBytes(path, mostMegabytes)).readAll();
}

void writeFile(const QString& path, const QByteArray& bytes, Readers readers)
{
    QSaveFile file(path);
    const bool isOpen = file.open(QIODevice::WriteOnly) &&
                        (readers == Readers::Any || file.setPermissions(QFile::ReadOwner | QFile::WriteOwner));
    // Qt 6.4's commit overlooks a failed flush, and would replace the old file with half of the new one.
    if (!isOpen || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        throw FileError(path + ": " + Files::tr("cannot be written (%1)").arg(file.errorString()));
    os::flushFolder(QFileInfo(path).path());
}

void copyFile(const QString& from, const QString& to)
{
    QDir().mkpath(QFileInfo(to).path()); // if this fails, the copy says why
    QFile file(from);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(from + ": " + Files::tr("cannot be read (%1)").arg(file.errorString()));
    if (!file.copy(to))
        throw FileError(to + ": " + Files::tr("cannot be written (%1)").arg(file.errorString()));
}

QString excerpt(const QString& text)
{
    constexpr int longest = 40;
    return text.left(longest).simplified() + (text.size() > longest ? "…" : "");
}

} // namespace pottery
