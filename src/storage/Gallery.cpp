#include "storage/Gallery.h"

#include "formats/PotFile.h"
#include "storage/Clock.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QSet>
#include <QThread>

#include <mutex>

namespace pottery
{
namespace
{

/// 256 subfolders keep each one small after years of pots. An id may come from outside, so it is not the name.
QString pathFor(const QString& id)
{
    const QString name = potIdFrom(id.toUtf8());
    return name.left(2) + '/' + name + ".json";
}

/// `plain` stands in if the file has no record. A pot with no id gets one from what it is.
GalleryRecord recordOf(const KeptPot& kept, const GalleryRecord& plain)
{
    GalleryRecord record = kept.record.value_or(plain);
    if (record.id.isEmpty())
        record.id = potIdFrom(potToJson(kept.pot));
    return record;
}

bool isDamaged(const QString& file)
{
    try {
        readKeptPot(file);
        return false;
    } catch (const FileError&) {
        return true;
    }
}

} // namespace

Gallery::Gallery(const DataFolder& folder, Database::Access access)
    : m_folder(folder), m_pots(folder.potsPath()), m_index(folder.indexPath(), access)
{
    if (!m_pots.exists())
        m_index.markWhole();
}

QString Gallery::newCode()
{
    constexpr int triesForEachLength = 20;
    // While the index is being rebuilt, it may not know a code that is taken. A longer one is safe.
    for (qint64 least = m_index.isWhole() ? 100'000 : 10'000'000;; least *= 10) {
        for (int tries = 0; tries < triesForEachLength; ++tries) {
            QString code = QString::number(QRandomGenerator::global()->bounded(least, 10 * least));
            if (!m_index.withCode(code))
                return code;
        }
    }
}

qint64 Gallery::newestFrom(qint64 now)
{
    return std::max(now, m_index.newestTime(wallClock::horizon(now)) + 1);
}

void Gallery::putInIndex(Entry entry)
{
    // A clock that has slipped back must not make a change seem old to retention.
    entry.record.changedAt = std::max(entry.record.changedAt, m_index.latestClock());
    m_index.put(entry);
}

qint64 Gallery::changeTimeOf(const QString& folder) const
{
    return QFileInfo(fileOf(folder)).lastModified().toMSecsSinceEpoch();
}

void Gallery::change(const QString& path, const std::function<void()>& work)
{
    const QString folder = QFileInfo(path).path();
    const bool wasCurrent = m_index.stampOf(folder) == changeTimeOf(folder);
    // A disk's clock moves in ticks. Within the same one, a change that the index missed would leave no trace.
    constexpr qint64 longestTick = 12;
    if (const qint64 age = QDateTime::currentMSecsSinceEpoch() - changeTimeOf(folder);
        wasCurrent && age >= 0 && age < longestTick)
        QThread::msleep(longestTick - age);
    work();
    if (wasCurrent)
        m_index.stamp(folder, changeTimeOf(folder));
    m_index.database().checkpoint(); // a kiosk that is switched off at the wall never closes its index
}

Gallery::Entry Gallery::keep(const Pot& pot, const QByteArray& thumbnail, Visibility visibility, qint64 now,
                             const QString& language)
{
    const qint64 keptAt = newestFrom(now);
    return store(pot, {newCode(), keptAt, visibility, keptAt, DataFolder::uniqueName(), 1, language}, thumbnail);
}

bool Gallery::adopt(const KeptPot& kept, qint64 now, Place place)
{
    GalleryRecord record = recordOf(kept, {});
    if (m_index.withId(record.id))
        return false;
    if (m_index.withCode(record.code) || record.code.isEmpty())
        record.code = newCode();
    record.changedAt = newestFrom(now);
    record.keptAt = place == Place::Newest ? record.changedAt : std::min(record.keptAt, record.changedAt);
    store(kept.pot, record, kept.thumbnail);
    return true;
}

Gallery::Entry Gallery::store(const Pot& pot, const GalleryRecord& record, const QByteArray& thumbnail)
{
    Entry entry{pathFor(record.id), record};
    const QByteArray json = keptPotToJson(pot, record, thumbnail);
    naming(fileOf(entry.path), [&] { keptPotFromJson(json); }); // no code is given for a file that would not open
    makeFolderFor(fileOf(entry.path));
    const bool isNew = !QFile::exists(fileOf(entry.path));
    try {
        change(entry.path, [&] {
            writeFile(fileOf(entry.path), json);
            putInIndex(entry);
        });
    } catch (const FileError&) {
        if (isNew)
            QFile::remove(fileOf(entry.path)); // the visitor is told that it was not kept, and may try again
        throw;
    }
    return entry;
}

KeptPot Gallery::open(const QString& path)
{
    try {
        return readKeptPot(fileOf(path));
    } catch (const FileError& error) {
        // A file that cannot be opened at all may be sound, on a disk that is in trouble.
        if (QFile::exists(fileOf(path)) && !QFile(fileOf(path)).open(QIODevice::ReadOnly))
            throw;
        const QString aside = m_folder.setAside(fileOf(path));
        if (!aside.isEmpty())
            m_index.noteDamage(path);
        m_index.remove(path);
        if (aside.isEmpty())
            throw;
        throw FileError(Message::translate("Gallery", "%1. It was moved to %2").arg(error.message(), aside));
    }
}

void Gallery::setVisibility(const QString& path, Visibility visibility, qint64 now, std::optional<qint64> revision)
{
    static std::mutex deciding; // staff, retention and sharing each have a thread
    const std::lock_guard lock(deciding);
    std::optional<Entry> entry = m_index.at(path);
    if (!entry ||
        (revision && std::tie(*revision, visibility) <= std::tie(entry->record.revision, entry->record.visibility)))
        return;
    // Taking a pot down outweighs whatever lesser things an offline kiosk does to it meanwhile.
    entry->record.revision = revision.value_or(entry->record.revision + (visibility >= Visibility::Hidden ? 100 : 1));
    entry->record.visibility = visibility;
    entry->record.changedAt = newestFrom(now);
    try {
        change(path, [&, &changed = *entry] {
            rewriteRecord(fileOf(path), changed.record);
            putInIndex(changed);
        });
    } catch (const FileError&) {
        // A server may have a sound copy, which must not stay public or come back.
        if (visibility >= Visibility::Hidden && isDamaged(fileOf(path)))
            putInIndex(*entry);
        open(path); // which sets it aside if it is damaged
        throw;
    }
}

void Gallery::erase(const QString& path)
{
    change(path, [&] {
        if (QFile::remove(fileOf(path)))
            m_index.remove(path);
    });
}

Messages Gallery::reconcile(const std::stop_token& stop)
{
    const QMap<QString, qint64> stamps = m_index.folders();
    QStringList folders = stamps.isEmpty() ? QStringList{"."} : stamps.keys();
    Messages problems;
    while (!folders.isEmpty() && !stop.stop_requested()) {
        const QString folder = folders.takeLast();
        if (!QFileInfo::exists(fileOf(folder))) {
            m_index.forget(folder);
        } else if (stamps.value(folder, -1) != changeTimeOf(folder)) {
            for (const QString& inner : reconcileFolder(folder, stop, problems)) {
                if (!stamps.contains(inner))
                    folders.append(inner);
            }
        }
    }
    if (!stop.stop_requested())
        m_index.markWhole();
    m_index.database().checkpoint();
    return problems;
}

QStringList Gallery::reconcileFolder(const QString& folder, const std::stop_token& stop, Messages& problems)
{
    // The index is asked before the disk, so that a pot that is kept meanwhile is not taken for one that has gone.
    const qint64 changedAt = changeTimeOf(folder);
    const qint64 indexedAt = m_index.stampOf(folder).value_or(-1);
    const QStringList indexed = m_index.pathsIn(folder);
    QSet<QString> gone(indexed.begin(), indexed.end());
    QList<Entry> found;
    QStringList subfolders;
    bool isComplete = true;
    const QDir::Filters kinds = QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot | QDir::NoSymLinks;
    for (const QFileInfo& file : QDir(fileOf(folder)).entryInfoList({"*.json"}, kinds, QDir::NoSort)) {
        const QString path = QDir::cleanPath(folder + '/' + file.fileName());
        if (stop.stop_requested())
            return {};
        // A power cut may have come between the rewriting of a file and that of its row.
        const qint64 modified = file.lastModified().toMSecsSinceEpoch();
        if (file.isDir()) {
            subfolders.append(path);
        } else if (!gone.remove(path) || modified >= indexedAt) {
            try {
                // A file's date says nothing of how long the gallery has had it, so retention leaves such a pot alone.
                found.append({path, recordOf(open(path), {.keptAt = modified})});
            } catch (const DamagedDatabase&) {
                throw;
            } catch (const FileError& error) {
                problems.append(error.message());
                isComplete = false;
            }
        }
    }
    m_index.database().together([&] {
        for (const QString& path : gone)
            m_index.remove(path);
        for (const Entry& entry : found) {
            if (const auto known = m_index.at(entry.path); !known || known->record.revision < entry.record.revision)
                m_index.put(entry);
        }
        for (const QString& subfolder : subfolders) {
            if (!m_index.stampOf(subfolder))
                m_index.stamp(subfolder, -1);
        }
        m_index.stamp(folder, isComplete ? changedAt : -1);
    });
    return subfolders;
}

} // namespace pottery
