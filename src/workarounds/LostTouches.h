#pragma once

#include <QElapsedTimer>
#include <QHash>
#include <QObject>
#include <QPointF>

class QQuickWindow;

namespace pottery
{

/// Ends the contacts whose release never came. When a screen finds that a contact is a palm and cancels it, sway 1.7
/// says nothing, and later gives its id to a finger. Qt would hand that finger to whatever the palm was on.
class LostTouches : public QObject
{
public:
    /// The window owns it.
    explicit LostTouches(QQuickWindow* window);

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    struct Contact {
        QPointF scene;
        QPointF global;
        QElapsedTimer held;
    };

    QHash<int, Contact> m_down;
};

} // namespace pottery
