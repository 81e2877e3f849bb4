#include "input/WindowEvents.h"

#include <QQuickWindow>

namespace pottery
{

void watchWindowOf(QQuickItem* item)
{
    QObject::connect(item, &QQuickItem::windowChanged, item, [item](QQuickWindow* window) {
        if (window != nullptr)
            window->installEventFilter(item);
    });
}

QList<QEventPoint> contactsIn(const QEvent& event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: {
        const auto& mouse = static_cast<const QMouseEvent&>(event);
        const bool isHover = mouse.button() == Qt::NoButton && mouse.buttons() == Qt::NoButton;
        const bool echoesTouch = mouse.deviceType() == QInputDevice::DeviceType::TouchScreen;
        return isHover || echoesTouch ? QList<QEventPoint>() : mouse.points();
    }
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        return static_cast<const QTouchEvent&>(event).points();
    default:
        return {};
    }
}

} // namespace pottery
