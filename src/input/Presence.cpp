#include "input/Presence.h"

#include "input/WindowEvents.h"

namespace pottery
{

Presence::Presence(QQuickItem* parent) : QQuickItem(parent)
{
    watchWindowOf(this);
    connect(&m_tick, &QTimer::timeout, this, &Presence::count);
    m_sinceCount.start();
    m_tick.start(250);
}

void Presence::restart()
{
    m_quietMs = 0;
    m_sinceCount.restart();
    count();
}

bool Presence::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (isUse(*event)) {
        m_quietMs = 0;
        m_sinceCount.restart();
        QMetaObject::invokeMethod(
            this,
            [this] {
                count();
                emit used();
            },
            Qt::QueuedConnection);
    }
    return false;
}

bool Presence::isUse(const QEvent& event)
{
    if (event.type() == QEvent::KeyPress)
        return !static_cast<const QKeyEvent&>(event).isAutoRepeat(); // a key can stick too
    if (event.type() == QEvent::TouchCancel)
        m_phantoms.cancelled();
    // Counted, so that every contact is followed and not only those up to the first that is use.
    return std::ranges::count_if(contactsIn(event), [this](const QEventPoint& point) { return isUse(point); }) > 0;
}

bool Presence::isUse(const QEventPoint& point)
{
    const Vec2 at{point.globalPosition().x(), point.globalPosition().y()};
    if (point.state() == QEventPoint::Released) {
        m_phantoms.lifted(point.id());
        return false;
    }
    if (point.state() != QEventPoint::Pressed)
        return m_phantoms.moved(point.id(), at);
    m_lastWasPhantom = !m_phantoms.landed(point.id(), at);
    emit lastWasPhantomChanged();
    return !m_lastWasPhantom;
}

void Presence::count()
{
    constexpr qint64 longestTick = 1000; // a later one was held up by the kiosk's own work
    const qint64 passed = m_sinceCount.restart();
    m_quietMs += m_isWaiting ? 0 : std::min(passed, longestTick);
    if (const int now = static_cast<int>(m_quietMs / 1000); std::exchange(m_quietFor, now) != now)
        emit quietForChanged();
}

} // namespace pottery
