#pragma once

#include <QQuickWindow>
#include <QTimer>

namespace pottery
{

/// Feeds systemd's watchdog, if there is one, for as long as the UI thread runs and the window can draw.
class Watchdog : public QObject
{
public:
    explicit Watchdog(QQuickWindow& window);

private:
    void beat();

    QQuickWindow& m_window;
    QTimer m_pulse;
    bool m_hasDrawn = false;
};

/// Returns once the display has a screen, and keeps systemd content meanwhile. sway 1.7 drops a window that comes
/// before any screen has.
void waitForAScreen();

} // namespace pottery
