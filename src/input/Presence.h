#pragma once

#include "clay/Phantoms.h"

#include <QElapsedTimer>
#include <QQuickItem>
#include <QTimer>

namespace pottery
{

/// Watches all input to its window, and says how long ago a visitor last used it.
class Presence : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    /// Whole seconds, by a clock that the date does not affect.
    Q_PROPERTY(int quietFor READ quietFor NOTIFY quietForChanged)
    /// The visitor is waiting for the kiosk. That time is not counted.
    Q_PROPERTY(bool waiting MEMBER m_isWaiting NOTIFY waitingChanged)
    /// The last contact to land was a phantom.
    Q_PROPERTY(bool lastWasPhantom MEMBER m_lastWasPhantom NOTIFY lastWasPhantomChanged)

public:
    explicit Presence(QQuickItem* parent = nullptr);

    /// Counts from nothing again, as if someone had just used the screen.
    Q_INVOKABLE void restart();

    [[nodiscard]] int quietFor() const { return m_quietFor; }

signals:
    void quietForChanged();
    void waitingChanged();
    void lastWasPhantomChanged();
    /// It comes after the event has been delivered, so that a touch which dismisses a sheet does not fall through it.
    void used();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isUse(const QEvent& event);
    bool isUse(const QEventPoint& point);
    void count();

    Phantoms m_phantoms;
    bool m_lastWasPhantom = false;
    bool m_isWaiting = false;
    QElapsedTimer m_sinceCount;
    qint64 m_quietMs = 0;
    QTimer m_tick;
    int m_quietFor = 0;
};

} // namespace pottery
