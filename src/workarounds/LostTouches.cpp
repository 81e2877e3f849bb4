#include "workarounds/LostTouches.h"

#include "clay/Contacts.h"

#include <QCoreApplication>
#include <QQuickItem>
#include <QQuickWindow>

namespace pottery
{
namespace
{

/// Without a click.
void freeButtonUnder(const QTouchEvent& touch, const QEventPoint& point)
{
    auto* holder = qobject_cast<QQuickItem*>(touch.exclusiveGrabber(point));
    if (holder != nullptr && holder->inherits("QQuickAbstractButton"))
        holder->ungrabTouchPoints();
}

} // namespace

LostTouches::LostTouches(QQuickWindow* window) : QObject(window)
{
    window->installEventFilter(this);
}

bool LostTouches::eventFilter(QObject* window, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::TouchCancel)
        m_down.clear();
    if (type != QEvent::TouchBegin && type != QEvent::TouchUpdate && type != QEvent::TouchEnd)
        return false;
    auto& touch = static_cast<QTouchEvent&>(*event);
    for (const QEventPoint& point : touch.points()) {
        const bool isPressed = point.state() == QEventPoint::Pressed;
        if (isPressed && m_down.contains(point.id())) {
            freeButtonUnder(touch, point);
            // It ends where it last was, so that nothing is drawn from there to the finger.
            QTouchEvent release(
                QEvent::TouchUpdate, touch.pointingDevice(), touch.modifiers(),
                {QEventPoint(point.id(), QEventPoint::Released, m_down[point.id()].scene, m_down[point.id()].global)});
            QCoreApplication::sendEvent(window, &release);
            touch.setExclusiveGrabber(point, nullptr);
            touch.clearPassiveGrabbers(point);
        } else if (!isPressed && touch.isBeginEvent() &&
                   m_down[point.id()].held.hasExpired(1000 * static_cast<qint64>(Contacts::stuckAfter))) {
            freeButtonUnder(touch, point); // its id may not come round again for days
        }
        if (point.state() == QEventPoint::Released) {
            m_down.remove(point.id());
            continue;
        }
        Contact& contact = m_down[point.id()];
        contact.scene = point.scenePosition();
        contact.global = point.globalPosition();
        if (isPressed)
            contact.held.start();
    }
    return false;
}

} // namespace pottery
