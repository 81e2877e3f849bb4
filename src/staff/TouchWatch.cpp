#include "staff/TouchWatch.h"

#include <QQuickWindow>

namespace pottery
{

TouchWatch::TouchWatch(QQuickItem* parent) : QQuickItem(parent)
{
    connect(this, &QQuickItem::windowChanged, this, [this](QQuickWindow* window) {
        if (window != nullptr)
            window->installEventFilter(this);
    });
    connect(&m_tick, &QTimer::timeout, this, &TouchWatch::announce);
    m_tick.start(500);
}

bool TouchWatch::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::TouchBegin || type == QEvent::TouchCancel)
        m_contacts.clear();
    if (type == QEvent::TouchBegin || type == QEvent::TouchUpdate || type == QEvent::TouchEnd) {
        for (const QEventPoint& point : static_cast<const QTouchEvent*>(event)->points())
            follow(point);
    } else if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonRelease || type == QEvent::MouseMove) {
        // Some touch frames pose as a mouse.
        const auto* mouse = static_cast<const QMouseEvent*>(event);
        const bool isHover = mouse->button() == Qt::NoButton && mouse->buttons() == Qt::NoButton;
        if (!isHover && mouse->deviceType() != QInputDevice::DeviceType::TouchScreen)
            follow(mouse->points().front());
    }
    return false;
}

void TouchWatch::follow(const QEventPoint& point)
{
    constexpr double jitter = 3;
    if (point.state() == QEventPoint::Released) {
        m_contacts.remove(point.id());
    } else if (Contact& contact = m_contacts[point.id()];
               !contact.resting.isValid() || QLineF(contact.at, point.globalPosition()).length() > jitter) {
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
