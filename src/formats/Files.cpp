#include "formats/Files.h"

#include "system/System.h"

#include <QDir>
#include <QSaveFile>
#include <QTextStream>

namespace pottery
{
namespace
{

struct Files {
    DECLARE_MESSAGES(Files)
};

[[noreturn]] void refuseToWrite(const QString& path, const Message& cause)
{
    throw FileError(path + ": " + Files::tr("cannot be written (%1)").arg(cause));
}

void checkFlushed(const QString& path, std::error_code error)
{
    if (error)
        refuseToWrite(path, QString::fromStdString(error.message()));
}

/// QSaveFile's commit overlooks a failed fsync, and in Qt 6.4 a failed flush. It would then replace the old file with
/// one that is not on the disk.
void commit(QSaveFile& file)
{
    if (!file.flush())
        refuseToWrite(file.fileName(), file.errorString());
    checkFlushed(file.fileName(), os::flushFile(file.handle()));
    if (!file.commit())
        refuseToWrite(file.fileName(), file.errorString());
    checkFlushed(file.fileName(), os::flushFolder(QFileInfo(file.fileName()).path()));
}

} // namespace

Message messageOf(const std::exception_ptr& thrown)
{
    const Message fault = Files::tr("The program met a fault of its own (%1).");
    try {
        std::rethrow_exception(thrown);
    } catch (const FileError& error) {
        return error.message();
    } catch (const std::exception& error) {
        return fault.arg(error.what());
    } catch (...) {
        return fault.arg("?");
    }
}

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
    if (!isOpen || file.write(bytes) != bytes.size())
        refuseToWrite(path, file.errorString());
    commit(file);
}

void makeFolderFor(const QString& file)
{
    const QString folder = QFileInfo(file).absolutePath();
    if (QFileInfo::exists(folder) || QDir(folder).isRoot())
        return;
    makeFolderFor(folder);
    if (QDir().mkdir(folder))
        checkFlushed(file, os::flushFolder(QFileInfo(folder).path()));
}

void copyFile(const QString& from, const QString& to)
{
    constexpr qint64 blockSize = 1 << 20;
    makeFolderFor(to);
    QFile source(from);
    const auto refuseToRead = [&] {
        throw FileError(from + ": " + Files::tr("cannot be read (%1)").arg(source.errorString()));
    };
    if (!source.open(QIODevice::ReadOnly))
        refuseToRead();
    if (QFile::exists(to))
        refuseToWrite(to, qt_error_string(EEXIST));
    QSaveFile copy(to); // QFile::copy overlooks a failed fsync too
    if (!copy.open(QIODevice::WriteOnly))
        refuseToWrite(to, copy.errorString());
    for (QByteArray block; !(block = source.read(blockSize)).isEmpty();) {
        if (copy.write(block) != block.size())
            refuseToWrite(to, copy.errorString());
    }
    if (source.error() != QFile::NoError)
        refuseToRead();
    commit(copy);
}

QString excerpt(const QString& text)
{
    constexpr int longest = 40;
    return text.left(longest).simplified() + (text.size() > longest ? "…" : "");
}

} // namespace pottery
