#include "models/GalleryShelf.h"

#include "glaze/Portrait.h"
#include "storage/Exchange.h"
#include "storage/GlazeLibrary.h"
#include "storage/Retention.h"

#include <QDateTime>

namespace pottery
{

GalleryShelf::GalleryShelf(DataFolder folder, Problems& problems) : m_folder(std::move(folder)), m_problems(problems)
{
    m_keeper.setMaxThreadCount(1);
    m_worker.setMaxThreadCount(1);
    m_worker.setThreadPriority(QThread::LowestPriority);
    m_progress.setInterval(2000);
    connect(&m_progress, &QTimer::timeout, this, &GalleryShelf::changed);
}

GalleryShelf::~GalleryShelf()
{
    m_keeper.waitForDone();
    stopReconciling();
}

QString GalleryShelf::attempt(const std::function<void(Gallery&)>& work)
{
    try {
        if (!m_gallery) {
            m_gallery.emplace(m_folder);
            reconcile();
        }
        work(*m_gallery);
        return {};
    } catch (const DeletedDatabase& error) {
        m_problems.report(error.message());
        stopReconciling();
        m_gallery.reset();
        return attempt(work);
    } catch (const DamagedDatabase& error) {
        m_problems.report(error.message());
        if (std::exchange(m_hasRebuilt, true))
            return error.message();
        stopReconciling();
        m_gallery.reset();
        Database::remove(m_folder.indexPath());
        return attempt(work);
    } catch (const FileError& error) {
        m_problems.report(error.message());
        return error.message();
    }
}

bool GalleryShelf::browse(const std::function<void(Gallery&)>& work)
{
    if (const bool isDone = attempt(work).isEmpty(); isDone || m_gallery)
        return isDone;
    try {
        Gallery gallery(m_folder, Database::Access::ReadOnly);
        work(gallery);
        return true;
    } catch (const FileError&) {
        return false; // the attempt has said why
    }
}

void GalleryShelf::reconcile()
{
    m_progress.start();
    m_worker.start([this, stop = m_stop.get_token()] {
        QStringList problems;
        try {
            problems = Gallery(m_folder).reconcile(stop);
        } catch (const FileError&) {
            QMetaObject::invokeMethod(this, [this, stop, error = std::current_exception()] {
                attempt([&, isFirstTry = !stop.stop_requested()](Gallery&) mutable {
                    if (std::exchange(isFirstTry, false))
                        std::rethrow_exception(error);
                });
            });
        }
        QMetaObject::invokeMethod(this, [this, problems, stop] {
            if (!stop.stop_requested())
                m_progress.stop();
            m_problems.reportAll(problems);
            emit changed();
        });
    });
}

void GalleryShelf::tend(int retentionDays)
{
    // Work that began under other settings must not go on deleting.
    stopReconciling();
    if (!attempt([](Gallery& gallery) { std::ignore = gallery.index().isWhole(); }).isEmpty())
        return;
    if (m_worker.activeThreadCount() == 0) // opening the index anew has begun this already
        reconcile();
    m_worker.start([this, retentionDays, stop = m_stop.get_token()] {
        QStringList problems;
        try {
            Gallery gallery(m_folder);
            Counts counts(m_folder.countsPath());
            retireOldPots(gallery, counts, retentionDays, QDateTime::currentDateTime(), stop);
        } catch (const FileError& error) {
            problems.append(error.message());
        }
        QMetaObject::invokeMethod(this, [this, problems] {
            m_problems.reportAll(problems);
            emit changed();
        });
    });
}

void GalleryShelf::stopReconciling()
{
    m_stop.request_stop();
    m_worker.waitForDone();
    m_stop = {};
}

void GalleryShelf::keep(Workpiece* workpiece, Visibility visibility, const QString& language)
{
    if (workpiece == nullptr)
        return;
    m_keeper.start([this, visibility, language, pot = workpiece->pot(), paint = workpiece->paintCache()] {
        const auto keepIn = [=, this, thumbnail = thumbnailOf(pot, paint.get())](Gallery& gallery) {
            const Gallery::Entry entry = gallery.keep(pot, thumbnail, static_cast<pottery::Visibility>(visibility),
                                                      QDateTime::currentMSecsSinceEpoch(), language);
            QMetaObject::invokeMethod(this, [this, entry] {
                emit kept(entry.record.id, entry.record.code);
                emit changed();
            });
        };
        try {
            Gallery gallery(m_folder);
            keepIn(gallery);
        } catch (const FileError&) {
            QMetaObject::invokeMethod(this, [this, keepIn] { // the index may only need mending
                if (const QString problem = attempt(keepIn); !problem.isEmpty())
                    emit failed(problem);
            });
        }
    });
}

QString GalleryShelf::find(const QString& code)
{
    QString path;
    browse([&](Gallery& gallery) {
        if (const auto entry = gallery.index().withCode(code);
            entry && entry->record.visibility != pottery::Visibility::Deleted)
            path = entry->path;
    });
    return path;
}

bool GalleryShelf::open(const QString& path, Workpiece* workpiece)
{
    if (workpiece == nullptr)
        return false;
    const bool isOpen = browse([&](Gallery& gallery) { workpiece->setPot(gallery.open(path).pot); });
    if (!isOpen)
        emit changed();
    return isOpen;
}

QString GalleryShelf::setVisibility(const QStringList& paths, Visibility visibility)
{
    QString firstProblem;
    for (const QString& path : paths) {
        const QString problem = attempt([&](Gallery& gallery) {
            gallery.setVisibility(path, static_cast<pottery::Visibility>(visibility),
                                  QDateTime::currentMSecsSinceEpoch());
        });
        firstProblem = firstProblem.isEmpty() ? problem : firstProblem;
    }
    emit changed();
    emit sorted();
    return firstProblem;
}

QString GalleryShelf::makePiece(const QString& path, const QString& name)
{
    return attempt([&](Gallery& gallery) {
        const Pot pot = gallery.open(path).pot;
        const QString ware = QString::fromStdString(pot.decoration.glaze.id);
        const bool isKnown = GlazeLibrary(m_folder.glazesPath()).find(ware) != nullptr;
        addPiece(m_folder, pot.form.outline, name, isKnown ? ware : QString());
    });
}

QImage GalleryShelf::picture(const QString& path, int size)
{
    try {
        const KeptPot kept = readKeptPot(QDir(m_folder.potsPath()).filePath(path));
        const QImage thumbnail = QImage::fromData(kept.thumbnail, "PNG");
        if (thumbnail.width() < size)
            return portrait(kept.pot, size);
        return thumbnail.scaled(size, size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    } catch (const FileError&) {
        QMetaObject::invokeMethod(this, [this, path] {
            attempt([&](Gallery& gallery) {
                if (gallery.index().at(path))
                    gallery.open(path); // which sets it aside
            });
            emit changed();
        });
        return {};
    }
}

int GalleryShelf::count(Visibility shelf)
{
    int pots = 0;
    browse([&](Gallery& gallery) { pots = gallery.index().count(static_cast<pottery::Visibility>(shelf)); });
    return pots;
}

QList<Gallery::Entry> GalleryShelf::page(Visibility shelf, int first, int count)
{
    QList<Gallery::Entry> entries;
    browse([&](Gallery& gallery) {
        entries = gallery.index().page(static_cast<pottery::Visibility>(shelf), first, count);
    });
    return entries;
}

} // namespace pottery
