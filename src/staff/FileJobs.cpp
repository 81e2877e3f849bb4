#include "staff/FileJobs.h"

#include "exports/Keepsakes.h"
#include "formats/PictureFile.h"
#include "glaze/Encoded.h"
#include "storage/Backup.h"
#include "storage/Content.h"
#include "storage/Counts.h"
#include "storage/Exchange.h"

#include <QLocale>

namespace pottery
{
namespace
{

void importLogo(const DataFolder& folder, const QString& file, Errand& errand)
{
    const QByteArray png = encoded(readPicture(file, logoSize), "png");
    const QString path = folder.contentPath() + "/logo-" + DataFolder::uniqueName().left(8) + ".png";
    makeFolderFor(path);
    writeFile(path, png);
    errand.made = path;
    errand.copied = 1;
}

void exportFigures(const DataFolder& folder, const QString& destination, Errand& errand)
{
    // Where numbers have a decimal comma, Excel expects semicolons.
    const char separator = QLocale().decimalPoint() == "," ? ';' : ',';
    const QString path = unusedPath(destination, "pottery-figures", ".csv");
    writeFile(path, Counts(folder.countsPath()).csv(separator));
    errand.made = path;
    errand.copied = 1;
}

void perform(FileJobs::Job job, const Museum& museum, const QString& place, const QStringList& pots, Errand& errand)
{
    using Job = FileJobs::Job;
    const DataFolder& folder = museum.folder;
    switch (job) {
    case Job::BackUp:
        return backUp(folder, place, errand);
    case Job::Restore:
        return restore(folder, place, errand);
    case Job::ExportPots:
        return exportPots(folder, place, errand);
    case Job::ExportKeepsakes:
        return exportKeepsakes(museum, pots, place, errand);
    case Job::ImportPots:
        return importPots(folder, place, errand);
    case Job::ImportContent:
        return importContent(folder, place, errand);
    case Job::ImportLogo:
        return importLogo(folder, place, errand);
    case Job::ExportFigures:
        return exportFigures(folder, place, errand);
    }
}

} // namespace

FileJobs::~FileJobs()
{
    stop();
    m_worker.waitForDone();
}

void FileJobs::start(Job job, const QString& place, const QStringList& pots)
{
    if (std::exchange(m_isRunning, true))
        return;
    m_stop = {};
    m_result = {};
    m_progress = 0;
    emit progressChanged();
    emit changed();
    m_worker.start(
        [this, job, place, pots, museum = Museum{DataFolder(m_path), m_museumName}, stop = m_stop.get_token()] {
            Errand errand;
            errand.stop = stop;
            errand.progress = [this, shown = 0.0](double share) mutable {
                if (share - shown < 0.005)
                    return;
                shown = share;
                QMetaObject::invokeMethod(this, [this, share] {
                    m_progress = share;
                    emit progressChanged();
                });
            };
            bool isComplete = true;
            try {
                perform(job, museum, place, pots, errand);
            } catch (const FileError& error) {
                errand.problems.prepend(error.message());
                isComplete = false;
            }
            QMetaObject::invokeMethod(this, [this, errand, isComplete] {
                m_result = errand;
                m_isComplete = isComplete;
                m_isRunning = false;
                emit changed();
                emit finished();
            });
        });
}

} // namespace pottery
