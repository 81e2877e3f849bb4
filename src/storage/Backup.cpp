#include "storage/Backup.h"

#include "storage/Counts.h"
#include "storage/GroupStore.h"
#include "storage/SettingsStore.h"

namespace pottery
{
namespace
{

struct Backup {
    DECLARE_MESSAGES(Backup)
};

void checkOutside(const DataFolder& folder, const QString& path)
{
    if ((QDir(path).canonicalPath() + '/').startsWith(QDir(folder.path()).canonicalPath() + '/'))
        throw FileError(path + ": " + Backup::tr("is inside the kiosk's own data folder"));
}

/// Those that are carried as plain files. A prefix also takes in a database's journal and a file being saved.
QStringList filesOf(const DataFolder& any, const FileTask& task)
{
    const DataFolder folder(any.path());
    const QStringList left{folder.pinPath(),
                           folder.secretPath(),
                           folder.indexPath(),
                           folder.countsPath(),
                           folder.draftPath(),
                           folder.lockPath(),
                           folder.lastGoodSettingsPath(),
                           folder.shelfLockPath(),
                           folder.identityPath(),
                           folder.statusPath()};
    QStringList files = task.filesAt(folder.path());
    files.removeIf([&](const QString& file) {
        return std::ranges::any_of(left, [&](const QString& prefix) { return file.startsWith(prefix); });
    });
    return files;
}

void copyCounts(const QString& from, const QString& to)
{
    try {
        Counts(from).copyTo(to);
    } catch (const FileError&) {
        // A disk in trouble is when a backup matters most. If they cannot be opened, nothing is changing them.
        for (const char* ending : {"", "-wal"}) {
            if (QFile::exists(from + ending))
                copyFile(from + ending, to + ending);
        }
    }
}

} // namespace

void backUp(const DataFolder& folder, const QString& destination, FileTask& task)
{
    checkOutside(folder, destination);
    task.makeFolder(destination, "pottery-backup", [&](const QString& backup) {
        task.forEach(filesOf(folder, task), [&](const QString& file) {
            copyFile(file, backup + '/' + QDir(folder.path()).relativeFilePath(file));
            return true;
        });
        copyCounts(folder.countsPath(), DataFolder(backup).countsPath());
    });
}

void restore(const DataFolder& folder, const QString& backup, FileTask& task)
{
    const DataFolder source(QDir(backup).absolutePath());
    checkOutside(folder, backup);
    if (!QFile::exists(source.settingsPath()) && !QFile::exists(source.potsPath()))
        throw FileError(backup + ": " + Backup::tr("is not a backup: it has no settings.json and no pots folder"));
    task.tryEach(filesOf(source, task), [&](const QString& file) {
        const QString path = QDir(source.path()).relativeFilePath(file);
        if (file == source.settingsPath())
            std::ignore = SettingsStore::inspect(source); // refuses a damaged one
        if (file == source.groupsPath()) {
            writeGroups(folder, merged(readGroups(folder), readGroups(source)));
            return true;
        }
        // A pot that staff have hidden since the backup stays hidden.
        if (file.startsWith(source.potsPath() + '/') && QFile::exists(folder.path() + '/' + path))
            return false;
        return folder.takeIn(file, path);
    });
    if (QFile::exists(source.countsPath()))
        naming(source.countsPath(), [&] { Counts(folder.countsPath()).mergeFrom(source.countsPath()); });
}

} // namespace pottery
