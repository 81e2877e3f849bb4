#include "sharing/SyncQueues.h"

namespace pottery
{
namespace
{

constexpr const char* queueEveryPot = "REPLACE INTO outbox SELECT id, revision, standing, 0 FROM pots ORDER BY kept_at";

QVariantList valuesOf(const Change& change)
{
    return {change.id, change.revision, static_cast<int>(change.visibility)};
}

std::optional<Change> firstChangeOf(QSqlQuery rows)
{
    if (!rows.next())
        return {};
    return Change{rows.value(0).toString(), rows.value(1).toLongLong(), static_cast<Visibility>(rows.value(2).toInt())};
}

} // namespace

SyncQueues::SyncQueues(Database& index) : m_index(index)
{
    m_index.run("CREATE TABLE IF NOT EXISTS history (only_row INTEGER PRIMARY KEY, unread INTEGER)");
    if (m_index.value("SELECT 1 FROM sqlite_master WHERE name = 'bookmark'").isValid())
        return;
    m_index.together([&] {
        m_index.run("CREATE TABLE bookmark (gallery TEXT, chapter INTEGER, changes INTEGER)");
        m_index.run("INSERT INTO bookmark VALUES ('', 0, 0)");
        m_index.run("CREATE TABLE outbox (id TEXT UNIQUE, revision INTEGER, standing INTEGER, tries INTEGER)");
        m_index.run("CREATE INDEX to_send ON outbox (tries DESC)");
        // `tries` is null once a change has been followed, and -1 if it was refused.
        m_index.run("CREATE TABLE heard (id TEXT UNIQUE, revision INTEGER, standing INTEGER, tries INTEGER)");
        m_index.run("CREATE INDEX to_follow ON heard (tries DESC) WHERE tries IS NOT NULL");
        m_index.run(
            "CREATE TRIGGER decided AFTER INSERT ON pots BEGIN"
            " REPLACE INTO outbox SELECT new.id, new.revision, new.standing, 0 WHERE NOT EXISTS"
            " (SELECT 1 FROM heard WHERE id = new.id AND (revision, standing) >= (new.revision, new.standing));"
            " UPDATE heard SET tries = 0 WHERE id = new.id AND (revision, standing) > (new.revision, new.standing);"
            " END");
        m_index.run(queueEveryPot);
    });
}

SyncQueues::Bookmark SyncQueues::bookmark()
{
    QSqlQuery row = m_index.run("SELECT gallery, chapter, changes FROM bookmark");
    return row.next() ? Bookmark{row.value(0).toString(), row.value(1).toInt(), row.value(2).toInt()} : Bookmark{};
}

void SyncQueues::startAfresh(const QString& gallery, int chapter)
{
    m_index.together([&] {
        m_index.run("UPDATE bookmark SET gallery = ?, chapter = ?, changes = 0", {gallery, chapter});
        m_index.run("REPLACE INTO history VALUES (0, ?)", {chapter});
        m_index.run("DELETE FROM heard");
        m_index.run(queueEveryPot);
    });
}

void SyncQueues::note(const QList<Change>& changes)
{
    // As one value, because a statement for each change would take five times as long.
    QStringList rows;
    for (const Change& change : changes)
        rows.append(
            QString("[\"%1\",%2,%3]").arg(change.id).arg(change.revision).arg(static_cast<int>(change.visibility)));
    const QString list = '[' + rows.join(',') + ']';
    const QString isAmongThem = "id IN (SELECT json_extract(value, '$[0]') FROM json_each(?))";
    m_index.run("INSERT INTO heard SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'),"
                " json_extract(value, '$[2]'), 0 FROM json_each(?) WHERE true ON CONFLICT DO UPDATE"
                " SET revision = excluded.revision, standing = excluded.standing, tries = 0"
                " WHERE (excluded.revision, excluded.standing) > (revision, standing)",
                {list});
    // A sending that broke off may have left its change in a closed chapter, so that one is sent again.
    m_index.run("DELETE FROM outbox WHERE " + isAmongThem +
                    " AND (revision, standing, tries) <="
                    " (SELECT revision, standing, 0 FROM heard WHERE id = outbox.id)",
                {list});
    // There is nothing to follow if the pot here is up to date, or is neither here nor on show.
    m_index.run(
        "UPDATE heard SET tries = NULL WHERE " + isAmongThem +
            " AND +tries = 0 AND coalesce((SELECT"
            " (revision, standing) >= (heard.revision, heard.standing) FROM pots WHERE id = heard.id), standing > ?)",
        {list, static_cast<int>(Visibility::Featured)});
}

void SyncQueues::hear(const QList<Change>& changes, const Bookmark& reached)
{
    m_index.together([&] {
        note(changes);
        m_index.run("UPDATE bookmark SET gallery = ?, chapter = ?, changes = ?",
                    {reached.gallery, reached.chapter, reached.changes});
    });
}

std::optional<Change> SyncQueues::heardOf(const QString& id)
{
    return firstChangeOf(m_index.run("SELECT id, revision, standing FROM heard WHERE id = ?", {id}));
}

int SyncQueues::unreadHistory()
{
    return m_index.value("SELECT unread FROM history").toInt();
}

void SyncQueues::hearHistory(const QList<Change>& changes, int unread)
{
    m_index.together([&] {
        note(changes);
        m_index.run("REPLACE INTO history VALUES (0, ?)", {unread});
        if (unread == 0)
            m_index.run("UPDATE outbox SET tries = 0 WHERE tries < 0");
    });
}

std::optional<Change> SyncQueues::take(const QString& table, const QString& rows)
{
    std::optional<Change> change =
        firstChangeOf(m_index.run("SELECT id, revision, standing FROM " + table + rows + " LIMIT 1"));
    if (change)
        m_index.run("UPDATE " + table + " SET tries = tries + 1 WHERE id = ?", {change->id});
    return change;
}

int SyncQueues::outboxSize()
{
    return m_index.value("SELECT count(*) FROM outbox").toInt();
}

std::optional<Change> SyncQueues::takeToSend()
{
    return take("outbox", " WHERE tries >= 0 ORDER BY tries, rowid DESC");
}

void SyncQueues::markSent(const Change& change)
{
    m_index.together([&] {
        note({change});
        markFollowed(change);
        drop(change);
    });
}

void SyncQueues::holdBack(const Change& change)
{
    m_index.run("UPDATE outbox SET tries = -1 WHERE (id, revision, standing) = (?, ?, ?)", valuesOf(change));
}

bool SyncQueues::isWaitingToSend(const QString& id)
{
    return m_index.value("SELECT 1 FROM outbox WHERE id = ? AND tries >= 0", {id}).isValid();
}

void SyncQueues::drop(const Change& change)
{
    m_index.run("DELETE FROM outbox WHERE id = ? AND (revision, standing) <= (?, ?)", valuesOf(change));
}

int SyncQueues::inboxSize()
{
    return m_index.value("SELECT count(*) FROM heard WHERE tries >= 0").toInt();
}

bool SyncQueues::hasUntriedInInbox()
{
    return m_index.value("SELECT 1 FROM heard WHERE tries = 0").isValid();
}

std::optional<Change> SyncQueues::takeToFollow()
{
    return take("heard", " WHERE tries >= 0 ORDER BY tries, rowid DESC");
}

void SyncQueues::markFollowed(const Change& change)
{
    m_index.run("UPDATE heard SET tries = NULL WHERE (id, revision, standing) = (?, ?, ?)", valuesOf(change));
}

void SyncQueues::markRefused(const Change& change)
{
    m_index.run("UPDATE heard SET tries = -1 WHERE id = ?", {change.id});
}

void SyncQueues::askForDamagedPots()
{
    if (!m_index.value("SELECT 1 FROM damaged").isValid())
        return;
    m_index.together([&] {
        // What was last decided here comes first: the pot may have been deleted.
        const QString settled = " FROM damaged WHERE NOT EXISTS (SELECT 1 FROM outbox WHERE id = damaged.id)";
        m_index.run("UPDATE heard SET tries = 0 WHERE id IN (SELECT id" + settled +
                        ") AND standing <= ? AND NOT EXISTS (SELECT 1 FROM pots WHERE id = heard.id)",
                    {static_cast<int>(Visibility::Waiting)});
        m_index.run("DELETE" + settled);
    });
}

void SyncQueues::reconsider()
{
    m_index.run("UPDATE heard SET tries = 0 WHERE tries = -1");
}

} // namespace pottery
