#include "storage/FileTask.h"

#include <QDate>
#include <QDir>

namespace pottery
{

void FileTask::checkStop() const
{
    if (stop.stop_requested())
        throw FileError(Message::translate("Errand", "Stopped before the end."));
}

QStringList FileTask::filesAt(const QString& path, const QStringList& patterns) const
{
    if (QFileInfo(path).isFile())
        return {path};
    QStringList files;
    collect(path, patterns, 0, files);
    return files;
}

void FileTask::collect(const QString& folder, const QStringList& patterns, int depth, QStringList& files) const
{
    checkStop();
    if (depth > deepestFolder || files.size() > mostFiles) {
        throw FileError(folder + ": " +
                        Message::translate("Errand", "is past the limit of %1 files or %2 levels of folders")
                            .arg(mostFiles)
                            .arg(deepestFolder));
    }
    const QDir::Filters kinds = QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot | QDir::NoSymLinks;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(patterns, kinds, QDir::Name)) {
        if (entry.isDir())
            collect(entry.filePath(), patterns, depth + 1, files);
        else
            files.append(entry.filePath());
    }
}

void FileTask::forEach(const QStringList& files, const std::function<bool(const QString&)>& work)
{
    for (qsizetype i = 0; i < files.size(); ++i) {
        checkStop();
        ++(work(files[i]) ? copied : skipped);
        progress(static_cast<double>(i + 1) / static_cast<double>(files.size()));
    }
}

void FileTask::tryEach(const QStringList& files, const std::function<bool(const QString&)>& work)
{
    forEach(files, [&](const QString& file) {
        try {
            return work(file);
        } catch (const FileError& error) {
            problems.append(error.message());
            --skipped; // it is counted among the problems instead
            return false;
        }
    });
}

void FileTask::makeFolder(const QString& parent, const QString& name, const std::function<void(const QString&)>& fill)
{
    const QString partial = unusedPath(parent, "unfinished-" + name);
    const auto refuse = [&] {
        throw FileError(parent + ": " + Message::translate("Errand", "no folder can be made here"));
    };
    if (!QDir().mkdir(partial))
        refuse();
    try {
        fill(partial);
        const QString complete = unusedPath(parent, name);
        if (!QDir().rename(partial, complete))
            refuse();
        made = complete;
    } catch (...) {
        QDir(partial).removeRecursively();
        copied = 0;
        throw;
    }
}

QString unusedPath(const QString& folder, const QString& name, const QString& ending)
{
    const QString stem = QDir(folder).filePath(name + '-' + QDate::currentDate().toString(Qt::ISODate));
    QString path = stem + ending;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + '-' + QString::number(number) + ending;
    return path;
}

} // namespace pottery
