#include "staff/Period.h"

#include "exports/Figures.h"

namespace pottery
{

Period::Period(QObject* parent) : QObject(parent)
{
    fill(Unit::Month);
}

QDate Period::weekOf(QDate day) const
{
    return day.addDays(-((day.dayOfWeek() - QLocale(m_language).firstDayOfWeek() + 7) % 7));
}

void Period::span(QDate first, QDate last)
{
    m_first = first;
    m_last = last;
    emit changed();
}

void Period::fill(Unit unit, const QString& day)
{
    const QDate within = day.isEmpty() ? QDate::currentDate() : QDate::fromString(day, Qt::ISODate);
    if (unit == Unit::Week)
        span(weekOf(within), weekOf(within).addDays(6));
    else if (unit == Unit::Month)
        span({within.year(), within.month(), 1}, {within.year(), within.month(), within.daysInMonth()});
    else
        span({within.year(), 1, 1}, {within.year(), 12, 31});
}

void Period::set(const QString& one, const QString& other)
{
    span(QDate::fromString(std::min(one, other), Qt::ISODate), QDate::fromString(std::max(one, other), Qt::ISODate));
}

void Period::step(int way)
{
    const QDate after = m_last.addDays(1);
    const int months = 12 * (after.year() - m_first.year()) + after.month() - m_first.month();
    if (m_first.day() == 1 && after.day() == 1)
        span(m_first.addMonths(way * months), after.addMonths(way * months).addDays(-1));
    else
        span(m_first.addDays(qint64{way} * days()), m_last.addDays(qint64{way} * days()));
}

QString Period::name() const
{
    return periodName(m_first, m_last, QLocale(m_language));
}

QStringList Period::calendar() const
{
    QStringList cells;
    for (QDate day = weekOf({m_first.year(), m_first.month(), 1}); cells.size() < 42; day = day.addDays(1))
        cells.append(day.month() == m_first.month() ? day.toString(Qt::ISODate) : QString());
    return cells;
}

QStringList Period::weekdays() const
{
    QStringList names;
    for (QDate day = weekOf(m_first); names.size() < 7; day = day.addDays(1))
        names.append(QLocale(m_language).standaloneDayName(day.dayOfWeek(), QLocale::ShortFormat));
    return names;
}

} // namespace pottery
