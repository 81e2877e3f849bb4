#include "storage/Counts.h"

#include "formats/Csv.h"

namespace pottery
{
namespace
{

QString textOf(QDate day)
{
    return day.toString(Qt::ISODate);
}

} // namespace

Counts::Counts(const QString& path)
    : m_database(path, {"CREATE TABLE IF NOT EXISTS counts (measure TEXT, day TEXT, item TEXT, count INTEGER,"
                        " PRIMARY KEY (measure, day, item)) WITHOUT ROWID",
                        "CREATE TABLE IF NOT EXISTS opening_days (day TEXT PRIMARY KEY) WITHOUT ROWID"})
{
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

Counts::Totals Counts::byItem(const QString& measure, QDate from, QDate to)
{
    Totals totals;
    for (QSqlQuery row = m_database.run("SELECT item, sum(count) FROM counts WHERE measure = ? AND day BETWEEN ? AND ?"
                                        " GROUP BY item ORDER BY 2 DESC, 1",
                                        {measure, textOf(from), textOf(to)});
         row.next();)
        totals.append({row.value(0).toString(), row.value(1).toInt()});
    return totals;
}

Counts::Totals Counts::visitsByDay(QDate from, QDate to)
{
    Totals totals;
    for (QDate day = from; day <= to; day = day.addDays(1))
        totals.append({textOf(day), byItem("visits", day, day).value(0).second});
    return totals;
}

QByteArray Counts::csv(char separator)
{
    QString text = QChar(QChar::ByteOrderMark) + csvLine({"date", "measure", "item", "count"}, separator);
    for (QSqlQuery row = m_database.run("SELECT day, measure, item, count FROM counts ORDER BY 1, 2, 3"); row.next();) {
        text += csvLine(
            {row.value(0).toString(), row.value(1).toString(), row.value(2).toString(), row.value(3).toString()},
            separator);
    }
    return text.toUtf8();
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

void Counts::mergeFrom(const QString& path)
{
    // The backup's opening days are left out. If they were another kiosk's, they would age this one's pots.
    m_database.run("ATTACH ? AS backup", {path});
    m_database.run("INSERT INTO main.counts SELECT * FROM backup.counts WHERE true"
                   " ON CONFLICT DO UPDATE SET count = max(count, excluded.count)");
    m_database.run("DETACH backup");
}

} // namespace pottery
