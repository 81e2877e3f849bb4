#include "formats/Files.h"

#include <QCoreApplication>
#include <QFile>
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

QString readText(const QString& path, int mostMegabytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(Files::tr("cannot be read (%1)").arg(file.errorString()));
    const qint64 mostBytes = qint64{mostMegabytes} << 20;
    const QByteArray bytes = file.read(mostBytes + 1);
    if (bytes.size() > mostBytes)
        throw FileError(Files::tr("is larger than the limit of %1 MB").arg(mostMegabytes));
    return QTextStream(bytes).readAll();
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // Qt 6.4's commit overlooks a failed flush, and would replace the old file with half of the new one.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        throw FileError(path + ": " + Files::tr("cannot be written (%1)").arg(file.errorString()));
}

QString excerpt(const QString& text)
{
    constexpr int longest = 40;
    return text.left(longest).simplified() + (text.size() > longest ? "…" : "");
}

} // namespace pottery
