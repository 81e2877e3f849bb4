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
    /// The last contact to land was a phantom.
    Q_PROPERTY(bool haunted MEMBER m_isHaunted NOTIFY hauntedChanged)

public:
    explicit Presence(QQuickItem* parent = nullptr);

    [[nodiscard]] int quietFor() const { return m_quietFor; }

signals:
    void quietForChanged();
    void hauntedChanged();
    /// It comes after the event has been delivered, so that a touch which dismisses a sheet does not fall through it.
    void used();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isUse(const QEvent& event);
    bool isUse(const QEventPoint& point);
    void count();

    Phantoms m_phantoms;
    bool m_isHaunted = false;
    QElapsedTimer m_sinceUse;
    QTimer m_tick;
    int m_quietFor = 0;
};

} // namespace pottery
