#include "storage/GalleryIndex.h"
#include "storage/Clock.h"

#include <QFileInfo>

namespace pottery
{
namespace
{

QStringList schema()
{
    // NOLINTBEGIN(bugprone-suspicious-missing-comma): long statements run over two lines
    return {"CREATE TABLE IF NOT EXISTS pots (path TEXT PRIMARY KEY, folder TEXT, code TEXT, kept_at INTEGER,"
            " standing INTEGER, changed_at INTEGER, id TEXT, revision INTEGER, language TEXT)",
            "CREATE INDEX IF NOT EXISTS by_id ON pots (id)", "CREATE INDEX IF NOT EXISTS by_folder ON pots (folder)",
            "CREATE INDEX IF NOT EXISTS by_code ON pots (code)", "CREATE INDEX IF NOT EXISTS by_time ON pots (kept_at)",
            "CREATE INDEX IF NOT EXISTS by_standing ON pots (standing, kept_at)",
            "CREATE INDEX IF NOT EXISTS by_change ON pots (standing, changed_at)",
            "CREATE INDEX IF NOT EXISTS on_show ON pots (kept_at) WHERE standing <= 1",
            "CREATE TABLE IF NOT EXISTS folders (path TEXT PRIMARY KEY, changed_at INTEGER)",
            "CREATE TABLE IF NOT EXISTS clock (only_row INTEGER PRIMARY KEY, last INTEGER, latest INTEGER)",
            "CREATE TABLE IF NOT EXISTS damaged (id TEXT UNIQUE)",
            // Counting rows would take longer with every pot.
            "CREATE TABLE IF NOT EXISTS totals (standing INTEGER PRIMARY KEY, pots INTEGER)",
            "CREATE TRIGGER IF NOT EXISTS added AFTER INSERT ON pots BEGIN"
            " INSERT INTO totals VALUES (new.standing, 1) ON CONFLICT DO UPDATE SET pots = pots + 1; END",
            "CREATE TRIGGER IF NOT EXISTS removed AFTER DELETE ON pots BEGIN"
            " UPDATE totals SET pots = pots - 1 WHERE standing = old.standing; END",
            "PRAGMA recursive_triggers = ON"}; // a row that is replaced counts as removed
    // NOLINTEND(bugprone-suspicious-missing-comma)
}

QString conditionFor(GalleryIndex::Shelf shelf)
{
    return shelf == Visibility::Shown ? "standing <= 1" : "standing = " + QString::number(static_cast<int>(shelf));
}

const QString filtered = " AND coalesce(code, '') BETWEEN ? AND ? AND kept_at >= ? AND kept_at < ?";

QVariantList valuesOf(const GalleryIndex::Filter& filter)
{
    return {filter.code.isEmpty() ? "" : filter.code, filter.code + '~', filter.from, filter.before};
}

std::optional<GalleryIndex::Entry> firstOf(const QList<GalleryIndex::Entry>& entries)
{
    return entries.isEmpty() ? std::nullopt : std::optional(entries.front());
}

QStringList textsOf(QSqlQuery query)
{
    QStringList texts;
    while (query.next())
        texts.append(query.value(0).toString());
    return texts;
}

} // namespace

GalleryIndex::GalleryIndex(const QString& path, Database::Access access) : m_database(path, schema(), access) {}

void GalleryIndex::put(const Entry& entry)
{
    const GalleryRecord& record = entry.record;
    m_database.run("REPLACE INTO pots VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   {entry.path, QFileInfo(entry.path).path(), record.code, record.keptAt,
                    static_cast<int>(record.visibility), record.changedAt, record.id, record.revision,
                    record.language});
}

void GalleryIndex::remove(const QString& path)
{
    m_database.run("DELETE FROM pots WHERE path = ?", {path});
}

void GalleryIndex::noteDamage(const QString& path)
{
    m_database.run("REPLACE INTO damaged SELECT id FROM pots WHERE path = ?", {path});
}

int GalleryIndex::count(Shelf shelf)
{
    return m_database.value("SELECT sum(pots) FROM totals WHERE " + conditionFor(shelf)).toInt();
}

QList<GalleryIndex::Entry> GalleryIndex::entries(const QString& condition, const QVariantList& values)
{
    QList<Entry> found;
    for (QSqlQuery row = m_database.run(
             "SELECT path, code, kept_at, standing, changed_at, id, revision, language FROM pots " + condition, values);
         row.next();) {
        found.append(
            {row.value(0).toString(),
             {row.value(1).toString(), row.value(2).toLongLong(), static_cast<Visibility>(row.value(3).toInt()),
              row.value(4).toLongLong(), row.value(5).toString(), row.value(6).toLongLong(), row.value(7).toString()}});
    }
    return found;
}

QList<GalleryIndex::Entry> GalleryIndex::page(Shelf shelf, int first, int count, qint64 now)
{
    const QString index = shelf == Visibility::Shown ? "on_show" : "by_standing";
    const QString dated = "INDEXED BY " + index + " WHERE " + conditionFor(shelf) + " AND kept_at ";
    const QString newestFirst = " ? ORDER BY kept_at DESC LIMIT ? OFFSET ?";
    const qint64 horizon = wallClock::horizon(now);
    QList<Entry> past = entries(dated + "<=" + newestFirst, {horizon, count, first});
    if (past.size() == count)
        return past;
    const int future = m_database.value("SELECT count(*) FROM pots " + dated + "> ?", {horizon}).toInt();
    const int passed = std::max(0, first - (this->count(shelf) - future));
    return past + entries(dated + ">" + newestFirst, {horizon, count - past.size(), passed});
}

int GalleryIndex::count(Shelf shelf, const Filter& filter)
{
    return filter == Filter()
               ? count(shelf)
               : m_database.value("SELECT count(*) FROM pots WHERE " + conditionFor(shelf) + filtered, valuesOf(filter))
                     .toInt();
}

QList<GalleryIndex::Entry> GalleryIndex::page(Shelf shelf, const Filter& filter, int first, int count)
{
    if (filter == Filter())
        return page(shelf, first, count);
    return entries("WHERE " + conditionFor(shelf) + filtered + " ORDER BY kept_at DESC LIMIT ? OFFSET ?",
                   valuesOf(filter) << count << first);
}

std::optional<GalleryIndex::Entry> GalleryIndex::at(const QString& path)
{
    return firstOf(entries("WHERE path = ?", {path}));
}

std::optional<GalleryIndex::Entry> GalleryIndex::withCode(const QString& code)
{
    return code.isEmpty() ? std::nullopt : firstOf(entries("WHERE code = ? LIMIT 1", {code}));
}

std::optional<GalleryIndex::Entry> GalleryIndex::withId(const QString& id)
{
    return firstOf(entries("WHERE id = ? LIMIT 1", {id}));
}

qint64 GalleryIndex::newestTime(qint64 horizon)
{
    return m_database.value("SELECT max(kept_at) FROM pots WHERE kept_at <= ?", {horizon}).toLongLong();
}

qint64 GalleryIndex::noteClock(qint64 now)
{
    const qint64 last = m_database.value("SELECT last FROM clock").toLongLong();
    m_database.run("REPLACE INTO clock VALUES (0, ?, ?)", {now, std::max(now, latestClock())});
    return last;
}

void GalleryIndex::forgetTheFuture(qint64 now)
{
    m_database.run("UPDATE clock SET latest = ?", {now});
    for (int visibility = 0; visibility < std::ssize(visibilityNames); ++visibility) {
        m_database.run("UPDATE pots SET changed_at = ? WHERE standing = ? AND changed_at > ?",
                       {now, visibility, wallClock::horizon(now)});
    }
}

qint64 GalleryIndex::latestClock()
{
    return m_database.value("SELECT latest FROM clock").toLongLong();
}

QStringList GalleryIndex::unchangedSince(Visibility visibility, qint64 from, qint64 to)
{
    return textsOf(m_database.run("SELECT path FROM pots WHERE standing = ? AND changed_at >= ? AND changed_at < ?",
                                  {static_cast<int>(visibility), from, to}));
}

QMap<QString, qint64> GalleryIndex::folders()
{
    QMap<QString, qint64> stamps;
    for (QSqlQuery row = m_database.run("SELECT path, changed_at FROM folders"); row.next();)
        stamps.insert(row.value(0).toString(), row.value(1).toLongLong());
    return stamps;
}

std::optional<qint64> GalleryIndex::stampOf(const QString& folder)
{
    const QVariant stamp = m_database.value("SELECT changed_at FROM folders WHERE path = ?", {folder});
    return stamp.isValid() ? std::optional(stamp.toLongLong()) : std::nullopt;
}

void GalleryIndex::stamp(const QString& folder, qint64 changedAt)
{
    m_database.run("REPLACE INTO folders VALUES (?, ?)", {folder, changedAt});
}

void GalleryIndex::forget(const QString& folder)
{
    m_database.run("DELETE FROM pots WHERE folder = ?", {folder});
    m_database.run("DELETE FROM folders WHERE path = ?", {folder});
}

QStringList GalleryIndex::pathsIn(const QString& folder)
{
    return textsOf(m_database.run("SELECT path FROM pots WHERE folder = ?", {folder}));
}

bool GalleryIndex::isWhole()
{
    return m_database.value("PRAGMA user_version").toInt() == 1;
}

void GalleryIndex::markWhole()
{
    if (!isWhole())
        m_database.run("PRAGMA user_version = 1");
}

} // namespace pottery
