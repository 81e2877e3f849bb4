#include "models/GalleryShelf.h"

#include "glaze/Portrait.h"
#include "storage/Exchange.h"
#include "storage/GlazeLibrary.h"

#include <QDateTime>

namespace pottery
{

GalleryShelf::GalleryShelf(const DataFolder& folder, Problems& problems)
    : m_folder(folder), m_connection(folder, problems,
                                     [this] {
                                         m_upkeep.stop();
                                         m_upkeep.reconcile();
                                     }),
      m_upkeep(folder, problems, [this](const std::exception_ptr& thrown) { m_connection.share(thrown); })
{
    connect(&m_upkeep, &GalleryUpkeep::changed, this, &GalleryShelf::changed);
}

void GalleryShelf::tend(int retentionDays)
{
    const Message problem = m_connection.attempt([](Gallery& gallery) { std::ignore = gallery.index().isWhole(); });
    m_upkeep.stop(); // work that began under other settings must not go on deleting
    if (!problem.isEmpty())
        return;
    m_upkeep.reconcile();
    m_upkeep.retire(retentionDays);
}

void GalleryShelf::keep(Workpiece* workpiece, Visibility visibility, const QString& language)
{
    if (workpiece == nullptr)
        return;
    const auto store = [this, visibility, language, pot = workpiece->pot(), paint = workpiece->paintCache()] {
        Gallery gallery(m_folder);
        const Gallery::Entry entry =
            gallery.keep(pot, thumbnailOf(pot, paint.get()), static_cast<pottery::Visibility>(visibility),
                         QDateTime::currentMSecsSinceEpoch(), language);
        m_keeper.reply([this, entry] {
            emit kept(entry.record.id, entry.record.code);
            emit changed();
        });
    };
    const auto giveUp = [this](const std::exception_ptr& thrown) {
        m_connection.share(thrown);
        emit failed(messageOf(thrown).text());
    };
    m_keeper.run(store, [this, store, giveUp](const std::exception_ptr& thrown) {
        m_connection.mendAfter(thrown);
        m_keeper.run(store, giveUp);
    });
}

QString GalleryShelf::find(const QString& code)
{
    QString path;
    m_connection.read([&](Gallery& gallery) {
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
    const bool isOpen = m_connection.read([&](Gallery& gallery) { workpiece->setPot(gallery.open(path).pot); });
    if (!isOpen)
        emit changed();
    return isOpen;
}

QString GalleryShelf::setVisibility(const QStringList& paths, Visibility visibility)
{
    Message firstProblem;
    for (const QString& path : paths) {
        const Message problem = m_connection.attempt([&](Gallery& gallery) {
            gallery.setVisibility(path, static_cast<pottery::Visibility>(visibility),
                                  QDateTime::currentMSecsSinceEpoch());
        });
        firstProblem = firstProblem.isEmpty() ? problem : firstProblem;
    }
    emit changed();
    emit sorted();
    return firstProblem.text();
}

QString GalleryShelf::makePiece(const QString& path, const QString& name)
{
    const Message problem = m_connection.attempt([&](Gallery& gallery) {
        const Pot pot = gallery.open(path).pot;
        const QString ware = QString::fromStdString(pot.decoration.glaze.id);
        const bool isKnown = GlazeLibrary(m_folder.glazesPath()).find(ware) != nullptr;
        addPiece(m_folder, pot.form.fullOutline(), name, isKnown ? ware : QString());
    });
    return problem.text();
}

std::optional<KeptPot> GalleryShelf::read(const QString& path)
{
    try {
        return readKeptPot(QDir(m_folder.potsPath()).filePath(path));
    } catch (const FileError&) {
        m_keeper.reply([this, path] {
            m_connection.attempt([&](Gallery& gallery) {
                if (gallery.index().at(path))
                    gallery.open(path); // which sets it aside
            });
            emit changed();
        });
        return {};
    }
}

int GalleryShelf::count(Visibility shelf, const GalleryIndex::Filter& filter)
{
    int pots = 0;
    m_connection.read(
        [&](Gallery& gallery) { pots = gallery.index().count(static_cast<pottery::Visibility>(shelf), filter); });
    return pots;
}

QList<Gallery::Entry> GalleryShelf::page(Visibility shelf, int first, int count, const GalleryIndex::Filter& filter)
{
    QList<Gallery::Entry> entries;
    m_connection.read([&](Gallery& gallery) {
        entries = gallery.index().page(static_cast<pottery::Visibility>(shelf), filter, first, count);
    });
    return entries;
}

std::optional<Gallery::Entry> GalleryShelf::at(const QString& path)
{
    std::optional<Gallery::Entry> entry;
    m_connection.read([&](Gallery& gallery) { entry = gallery.index().at(path); });
    return entry;
}

} // namespace pottery
