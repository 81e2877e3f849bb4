#include "storage/Counts.h"

#include "formats/Csv.h"

namespace pottery
{
namespace
{

QString textOf(QDate day)
{
    return day.isValid() ? day.toString(Qt::ISODate) : "";
}

QStringList countsSchema()
{
    // NOLINTBEGIN(bugprone-suspicious-missing-comma): long statements run over two lines
    return {"CREATE TABLE IF NOT EXISTS counts (measure TEXT, day TEXT, item TEXT, count INTEGER,"
            " PRIMARY KEY (measure, day, item)) WITHOUT ROWID",
            "CREATE TABLE IF NOT EXISTS opening_days (day TEXT PRIMARY KEY) WITHOUT ROWID",
            "CREATE TABLE IF NOT EXISTS kiosks (id TEXT PRIMARY KEY, name TEXT, doubtful_until TEXT, own INTEGER)",
            "CREATE TABLE IF NOT EXISTS others (kiosk TEXT, measure TEXT, day TEXT, item TEXT, count INTEGER,"
            " PRIMARY KEY (measure, day, kiosk, item)) WITHOUT ROWID",
            "CREATE TABLE IF NOT EXISTS copied_days (kiosk TEXT, day TEXT, PRIMARY KEY (kiosk, day)) WITHOUT ROWID",
            "CREATE VIEW IF NOT EXISTS everyones AS SELECT * FROM others"
            " UNION ALL SELECT coalesce((SELECT id FROM kiosks WHERE own), ''), * FROM counts"};
    // NOLINTEND(bugprone-suspicious-missing-comma)
}

Counts::Totals totalsIn(QSqlQuery rows)
{
    Counts::Totals totals;
    while (rows.next())
        totals.append({rows.value(0).toString(), rows.value(1).toInt()});
    return totals;
}

const QString largerCount = " ON CONFLICT DO UPDATE SET count = max(count, excluded.count)";

} // namespace

Counts::Counts(const QString& path) : m_database(path, countsSchema()) {}

QString Counts::ownId()
{
    return m_database.value("SELECT id FROM kiosks WHERE own").toString();
}

void Counts::claim(const QString& id, const QString& name)
{
    if (m_database.value("SELECT 1 FROM kiosks WHERE own AND id = ? AND name = ?", {id, name}).isValid())
        return;
    m_database.together([&] {
        if (const QString before = ownId(); !before.isEmpty() && before != id) {
            m_database.run("INSERT INTO others SELECT ?, * FROM counts WHERE true" + largerCount, {before});
            m_database.run("DELETE FROM counts");
            m_database.run("UPDATE kiosks SET own = 0");
        }
        m_database.run("INSERT INTO kiosks VALUES (?, ?, (SELECT coalesce(max(day), '') FROM counts), 1)"
                       " ON CONFLICT DO UPDATE SET name = excluded.name, own = 1",
                       {id, name});
        takeUpOwnRows();
        findCopiedDays();
    });
}

void Counts::takeUpOwnRows()
{
    const QString own = " FROM others WHERE kiosk IN (SELECT id FROM kiosks WHERE own)";
    m_database.run("INSERT INTO counts SELECT measure, day, item, count" + own + largerCount);
    m_database.run("DELETE" + own);
}

/// A doubtful day on which a kiosk agrees with another in every count is one that a backup has carried across.
void Counts::findCopiedDays()
{
    m_database.run("DELETE FROM copied_days");
    m_database.run("INSERT INTO copied_days SELECT kiosk, day FROM (SELECT kiosk, day, doubtful,"
                   " row_number() OVER (PARTITION BY day, whole ORDER BY doubtful, kiosk) AS place FROM"
                   " (SELECT kiosk, day, day <= doubtful_until AS doubtful,"
                   " group_concat(measure || ' ' || item || ' ' || count) AS whole FROM"
                   " (SELECT * FROM everyones JOIN kiosks ON id = kiosk"
                   " WHERE day <= (SELECT max(doubtful_until) FROM kiosks)"
                   " ORDER BY kiosk, day, measure, item) GROUP BY kiosk, day)) WHERE doubtful AND place > 1");
}

void Counts::add(QDate day, const QList<Event>& events)
{
    m_database.together([&] {
        for (const Event& event : events) {
            m_database.run("INSERT INTO counts VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1",
                           {event.first, textOf(day), event.second});
        }
    });
}

QList<Counts::Kiosk> Counts::kiosks()
{
    QList<Kiosk> found;
    for (QSqlQuery row = m_database.run("SELECT id, name, doubtful_until FROM kiosks ORDER BY own DESC, name, id");
         row.next();)
        found.append({row.value(0).toString(), row.value(1).toString(), row.value(2).toDate()});
    return found;
}

QSqlQuery Counts::select(const QString& columns, QDate from, QDate to, const QString& kiosk, const QString& ending,
                         const QVariantList& values)
{
    QVariantList bound{textOf(from), textOf(to)};
    if (!kiosk.isEmpty())
        bound.append(kiosk);
    const QString whose = kiosk.isEmpty() ? "NOT EXISTS (SELECT 1 FROM copied_days AS copied"
                                            " WHERE (copied.kiosk, copied.day) = (everyones.kiosk, everyones.day))"
                                          : "kiosk = ?";
    return m_database.run("SELECT " + columns + " FROM everyones WHERE day BETWEEN ? AND ? AND " + whose + ending,
                          bound + values);
}

Counts::Totals Counts::byItem(const QString& measure, QDate from, QDate to, const QString& kiosk)
{
    return totalsIn(
        select("item, sum(count)", from, to, kiosk, " AND measure = ? GROUP BY item ORDER BY 2 DESC, 1", {measure}));
}

Counts::Totals Counts::visitsByDay(QDate from, QDate to, const QString& kiosk)
{
    QMap<QString, int> visits;
    for (QSqlQuery row = select("day, sum(count)", from, to, kiosk, " AND measure = 'visits' GROUP BY day");
         row.next();)
        visits.insert(row.value(0).toString(), row.value(1).toInt());
    Totals totals;
    for (QDate day = from; day <= to; day = day.addDays(1))
        totals.append({textOf(day), visits.value(textOf(day))});
    return totals;
}

Counts::Totals Counts::visitsByKiosk(QDate from, QDate to)
{
    return totalsIn(select("kiosk, sum(count)", from, to, {}, " AND measure = 'visits' GROUP BY kiosk"));
}

QList<Counts::Row> Counts::rows(QDate from, QDate to, const QString& kiosk)
{
    QList<Row> found;
    for (QSqlQuery row =
             select("day, measure, item, sum(count)", from, to, kiosk, " GROUP BY 1, 2, 3 ORDER BY 1, 2, 3");
         row.next();)
        found.append({row.value(0).toDate(), {row.value(1).toString(), row.value(2).toString()}, row.value(3).toInt()});
    return found;
}

QByteArray Counts::csv(char separator, QDate from, QDate to, const QString& kiosk)
{
    QString text = QChar(QChar::ByteOrderMark) + csvLine({"date", "measure", "item", "count"}, separator);
    for (const Row& row : rows(from, to, kiosk))
        text += csvLine({textOf(row.day), row.event.first, row.event.second, QString::number(row.count)}, separator);
    return text.toUtf8();
}

QMap<QString, qint64> Counts::monthSums(const QString& kiosk)
{
    QMap<QString, qint64> sums;
    for (QSqlQuery row =
             m_database.run("SELECT substr(day, 1, 7), sum(count) FROM everyones WHERE kiosk = ? GROUP BY 1", {kiosk});
         row.next();)
        sums.insert(row.value(0).toString(), row.value(1).toLongLong());
    return sums;
}

void Counts::markOpen(QDate day)
{
    m_database.run("INSERT OR IGNORE INTO opening_days VALUES (?)", {textOf(day)});
}

void Counts::forgetOpeningsAfter(QDate day)
{
    m_database.run("DELETE FROM opening_days WHERE day > ?", {textOf(day)});
}

QDate Counts::openedSince(int days, QDate today)
{
    const QVariant day = m_database.value(
        "SELECT day FROM opening_days WHERE day < ? ORDER BY day DESC LIMIT 1 OFFSET ?", {textOf(today), days - 1});
    return QDate::fromString(day.toString(), Qt::ISODate);
}

void Counts::copyTo(const QString& path)
{
    m_database.run("VACUUM INTO ?", {path});
}

void Counts::merge(const Kiosk& kiosk, const QList<Row>& rows)
{
    m_database.together([&] {
        const bool isNews =
            m_database
                .run("INSERT INTO kiosks VALUES (?, ?, ?, 0) ON CONFLICT DO UPDATE"
                     " SET name = iif(own, name, excluded.name), doubtful_until = max(doubtful_until, "
                     "excluded.doubtful_until)"
                     " WHERE (NOT own AND name IS NOT excluded.name) OR doubtful_until < excluded.doubtful_until",
                     {kiosk.id, kiosk.name, textOf(kiosk.doubtfulUntil)})
                .numRowsAffected() > 0;
        for (const Row& row : rows) {
            m_database.run("INSERT INTO others VALUES (?, ?, ?, ?, ?)" + largerCount,
                           {kiosk.id, row.event.first, textOf(row.day), row.event.second, row.count});
        }
        if (!rows.isEmpty() && kiosk.id == ownId())
            takeUpOwnRows();
        const QDate doubtful = m_database.value("SELECT max(doubtful_until) FROM kiosks").toDate();
        if (isNews || std::ranges::any_of(rows, [&](const Row& row) { return row.day <= doubtful; }))
            findCopiedDays();
    });
}

void Counts::mergeFrom(const QString& path)
{
    // The backup's opening days are left out. If they were another kiosk's, they would age this one's pots.
    m_database.run("ATTACH ? AS backup", {path});
    const bool isSigned = m_database.value("SELECT 1 FROM backup.sqlite_master WHERE name = 'kiosks'").isValid() &&
                          m_database.value("SELECT 1 FROM backup.kiosks WHERE own").isValid();
    m_database.together([&] {
        if (isSigned) {
            m_database.run("INSERT INTO main.kiosks SELECT id, name, doubtful_until, 0 FROM backup.kiosks WHERE true"
                           " ON CONFLICT DO UPDATE SET doubtful_until = max(doubtful_until, excluded.doubtful_until)");
            m_database.run("INSERT INTO main.others SELECT * FROM backup.everyones WHERE true" + largerCount);
            takeUpOwnRows();
        } else {
            m_database.run("INSERT INTO main.counts SELECT * FROM backup.counts WHERE true" + largerCount);
            m_database.run("UPDATE main.kiosks SET doubtful_until ="
                           " max(doubtful_until, (SELECT coalesce(max(day), '') FROM backup.counts)) WHERE own");
        }
        findCopiedDays();
    });
    m_database.run("DETACH backup");
}

} // namespace pottery
