#include "staff/Series.h"

namespace pottery
{

Series::Series(QObject* parent) : QObject(parent)
{
    connect(this, &Series::setupChanged, this, &Series::refresh);
}

void Series::refresh()
{
    if (!m_statistics)
        return;
    const QDate to = m_lastDay.isEmpty() ? QDate::currentDate() : QDate::fromString(m_lastDay, Qt::ISODate);
    const QDate from = to.addDays(1 - m_days);
    Counts::Totals totals;
    m_statistics->attempt([&](Counts& counts) {
        totals =
            m_measure == "visits" ? counts.visitsByDay(from, to, m_kiosk) : counts.byItem(m_measure, from, to, m_kiosk);
    });
    QMap<QString, int> countOf;
    m_items = m_order;
    for (const auto& [item, count] : totals) {
        countOf[item] = count;
        if (m_order.isEmpty())
            m_items.append(item);
    }
    m_counts.clear();
    m_most = m_total = 0;
    for (const QString& item : m_items) {
        m_counts.append(countOf[item]);
        m_most = std::max(m_most, countOf[item]);
        m_total += countOf[item];
    }
    emit changed();
}

} // namespace pottery
