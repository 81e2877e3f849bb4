#include "staff/FileJobs.h"

#include "collection/Bulk.h"
#include "collection/Reader.h"
#include "exports/Figures.h"
#include "exports/GroupFiles.h"
#include "formats/PictureFile.h"
#include "glaze/Encoded.h"
#include "sharing/SharedGallery.h"
#include "sharing/SharedGroups.h"
#include "storage/Backup.h"
#include "storage/Content.h"
#include "storage/Counts.h"
#include "storage/Exchange.h"
#include "storage/GroupStore.h"
#include "storage/SettingsStore.h"

#include <QLocale>
#include <QTemporaryDir>

namespace pottery
{
namespace
{

void importLogo(const DataFolder& folder, const QString& file, FileTask& task)
{
    const QByteArray png = encoded(readPicture(file, logoSize), "png");
    const QString path = folder.contentPath() + "/logo-" + DataFolder::uniqueName().left(8) + ".png";
    makeFolderFor(path);
    writeFile(path, png);
    task.made = path;
    task.copied = 1;
}

void exportFigures(const DataFolder& folder, const QString& destination, FileTask& task)
{
    // Where numbers have a decimal comma, Excel expects semicolons.
    const char separator = QLocale().decimalPoint() == "," ? ';' : ',';
    const QString path = unusedPath(destination, "pottery-figures", ".csv");
    writeFile(path, Counts(folder.countsPath()).csv(separator));
    task.made = path;
    task.copied = 1;
}

void reportFigures(const Museum& museum, const QStringList& subjects, const QString& destination, FileTask& task)
{
    Counts counts(museum.folder.countsPath());
    const auto dayAt = [&](int index) { return QDate::fromString(subjects.value(index), Qt::ISODate); };
    const Figures figures = figuresOf(counts, dayAt(0), dayAt(1), subjects.value(3), museum, subjects.value(2));
    task.makeFolder(destination, "pottery-figures", [&](const QString& folder) {
        const QString stem = folder + "/visits-" + subjects[0] + "-to-" + subjects[1];
        writeFile(stem + ".pdf", figuresPdf(figures, museum));
        writeFile(stem + ".xlsx", figuresWorkbook(figures, museum));
        task.copied = 2;
    });
}

void exportGroup(const Museum& museum, const QString& id, const QString& destination, FileTask& task)
{
    const Groups groups = readGroups(museum.folder);
    const auto group = std::ranges::find(groups, id, &Group::id);
    if (group == groups.end())
        throw FileError(museum.folder.groupsPath() + ": " +
                        Message::translate("GroupFiles", "does not have this group"));
    GroupLinks links;
    if (const QUrl address = publicAddressOf(SettingsStore::valuesInUse(museum.folder)); !address.isEmpty())
        links = {SharedGroups::linkTo(address, id), std::bind_front(SharedGallery::linkTo, address)};
    const QString name = "pottery-group-" + QString::number(group->number);
    task.makeFolder(destination, name, [&](const QString& folder) {
        const QTemporaryDir loose;
        if (!loose.isValid())
            throw FileError(QDir::tempPath() + ": " + Message::translate("Errand", "no folder can be made here"));
        writeGroupFiles(*group, museum, links, loose.filePath(name), task);
        copyFile(loose.filePath(name + '/' + groupSheetName), folder + '/' + groupSheetName);
        packApart(loose.path(), folder + '/' + name + ".zip", task.stop);
    });
}

void perform(FileJobs::Job job, const Museum& museum, const QString& place, const QStringList& subjects, FileTask& task)
{
    using Job = FileJobs::Job;
    const DataFolder& folder = museum.folder;
    switch (job) {
    case Job::BackUp:
        return backUp(folder, place, task);
    case Job::Restore:
        return restore(folder, place, task);
    case Job::ExportPots:
        return exportPots(folder, place, task);
    case Job::ExportKeepsakes:
        return exportKeepsakes(museum, subjects, place, task);
    case Job::ImportPots:
        return importPots(folder, place, task);
    case Job::ImportContent:
        return (place.endsWith(".zip", Qt::CaseInsensitive) ? importCollection : importContent)(folder, place, task);
    case Job::ImportCatalogue:
        return importCatalogue(folder, place, task);
    case Job::ExportCollection:
        return exportCollection(folder, place, task);
    case Job::ImportLogo:
        return importLogo(folder, place, task);
    case Job::ExportFigures:
        return exportFigures(folder, place, task);
    case Job::ExportGroup:
        return exportGroup(museum, subjects.value(0), place, task);
    case Job::ReportFigures:
        return reportFigures(museum, subjects, place, task);
    }
}

} // namespace

void FileJobs::start(Job job, const QString& place, const QStringList& subjects)
{
    if (std::exchange(m_isRunning, true))
        return;
    m_stop = {};
    m_result = {};
    m_progress = 0;
    emit progressChanged();
    emit changed();
    const auto task = std::make_shared<FileTask>();
    task->stop = m_stop.get_token();
    task->progress = [this, shown = 0.0](double share) mutable {
        if (share - shown < 0.005)
            return;
        shown = share;
        m_worker.reply([this, share] {
            m_progress = share;
            emit progressChanged();
        });
    };
    m_worker.run(
        [this, task, job, place, subjects, folder = DataFolder(m_path), name = m_museumName] {
            perform(job, museumAt(folder, name), place, subjects, *task);
            m_worker.reply([this, task] { finish(*task, true); });
        },
        [this, task](const std::exception_ptr& thrown) {
            task->problems.prepend(messageOf(thrown));
            finish(*task, false);
        });
}

void FileJobs::finish(const FileTask& result, bool isComplete)
{
    m_result = result;
    m_isComplete = isComplete;
    m_isRunning = false;
    emit changed();
    emit finished();
}

} // namespace pottery
