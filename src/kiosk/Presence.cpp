#include "kiosk/Presence.h"

#include <QQuickWindow>

namespace pottery
{

Presence::Presence(QQuickItem* parent) : QQuickItem(parent)
{
    connect(this, &QQuickItem::windowChanged, this, [this](QQuickWindow* window) {
        if (window != nullptr)
            window->installEventFilter(this);
    });
    connect(&m_tick, &QTimer::timeout, this, &Presence::count);
    m_sinceUse.start();
    m_tick.start(250);
}

bool Presence::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (isUse(*event)) {
        m_sinceUse.restart();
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
    switch (event.type()) {
    case QEvent::KeyPress:
        return !static_cast<const QKeyEvent&>(event).isAutoRepeat(); // a key can stick too
    case QEvent::TouchCancel:
        m_phantoms.cancelled();
        return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: {
        const auto& mouse = static_cast<const QMouseEvent&>(event);
        const bool isHover = mouse.button() == Qt::NoButton && mouse.buttons() == Qt::NoButton;
        return !isHover && mouse.deviceType() != QInputDevice::DeviceType::TouchScreen && isUse(mouse.points().front());
    }
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        return std::ranges::count_if(static_cast<const QTouchEvent&>(event).points(),
                                     [this](const QEventPoint& point) { return isUse(point); }) > 0;
    default:
        return false;
    }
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
    m_isHaunted = !m_phantoms.landed(point.id(), at);
    emit hauntedChanged();
    return !m_isHaunted;
}

void Presence::count()
{
    if (const int now = static_cast<int>(m_sinceUse.elapsed() / 1000); std::exchange(m_quietFor, now) != now)
        emit quietForChanged();
}

} // namespace pottery
