#pragma once

#include <QEventPoint>
#include <QQuickItem>

namespace pottery
{

/// Has the item's `eventFilter` see every event of the window that it is put in.
void watchWindowOf(QQuickItem* item);

/// The contacts that an event reports. A mouse with a button down is one, since some touch frames pose as a mouse.
QList<QEventPoint> contactsIn(const QEvent& event);

} // namespace pottery
