#include "staff/TouchWatch.h"

#include "clay/Contacts.h"
#include "input/WindowEvents.h"

namespace pottery
{

TouchWatch::TouchWatch(QQuickItem* parent) : QQuickItem(parent)
{
    watchWindowOf(this);
    connect(&m_tick, &QTimer::timeout, this, &TouchWatch::announce);
    m_tick.start(500);
}

bool TouchWatch::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::TouchBegin || type == QEvent::TouchCancel)
        m_contacts.clear();
    for (const QEventPoint& point : contactsIn(*event))
        follow(point);
    return false;
}

void TouchWatch::follow(const QEventPoint& point)
{
    if (point.state() == QEventPoint::Released) {
        m_contacts.remove(point.id());
    } else if (Contact& contact = m_contacts[point.id()];
               !contact.resting.isValid() || QLineF(contact.at, point.globalPosition()).length() > Contacts::jitter) {
        contact.at = point.globalPosition();
        contact.resting.start();
    }
    announce();
}

void TouchWatch::announce()
{
    if (m_isAnnouncing)
        emit changed();
}

QList<QPointF> TouchWatch::places(bool areStuck) const
{
    constexpr int stuckAfterMs = 5000;
    QList<QPointF> found;
    for (const Contact& contact : m_contacts) {
        if (contact.resting.hasExpired(stuckAfterMs) == areStuck)
            found.append(mapFromGlobal(contact.at));
    }
    return found;
}

} // namespace pottery
