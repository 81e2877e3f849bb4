#pragma once

#include "models/GalleryShelf.h"
#include "models/Settings.h"

#include <QDeadlineTimer>

namespace pottery
{

/// Whether the screen and the sound should rest: outside opening hours, or because a hub has said so.
class Sleep : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The kiosk has one.")
    /// Nobody has used the screen for a while.
    Q_PROPERTY(bool idle MEMBER m_isIdle NOTIFY idleChanged)
    Q_PROPERTY(bool asleep READ asleep NOTIFY changed)
    /// False if the PC's clock cannot be right. Opening hours then count for nothing.
    Q_PROPERTY(bool trustsClock MEMBER m_trustsClock NOTIFY changed)

public:
    Sleep(Settings& settings, GalleryShelf& gallery);

    /// Someone is making a pot. If that is outside opening hours, they or the clock are wrong, so it stays awake.
    Q_INVOKABLE void noteVisit();
    /// This holds until the museum next opens or closes, and an order to sleep only until a visit.
    void order(bool isToSleep);
    /// It does this by itself, every few seconds.
    void review();

    [[nodiscard]] bool asleep() const { return m_isAsleep; }

    std::function<QDateTime()> clock = [] { return QDateTime::currentDateTime(); };

signals:
    void idleChanged();
    void changed();

private:
    Settings& m_settings;
    GalleryShelf& m_gallery;
    bool m_isIdle = false;
    bool m_isAsleep = false;
    bool m_trustsClock = true;
    bool m_wasClosed = false;
    std::optional<bool> m_order;
    QDeadlineTimer m_vigil;
    QTimer m_watch;
};

} // namespace pottery
