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

} // namespace pottery
