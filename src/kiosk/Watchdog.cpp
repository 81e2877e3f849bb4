#include "kiosk/Watchdog.h"

#include "system/System.h"

namespace pottery
{

Watchdog::Watchdog(QQuickWindow& window) : m_window(window)
{
    constexpr int beatsInTheLimit = 6; // a still screen is fed at every second one
    os::tellServiceManager("READY=1");
    const std::chrono::microseconds limit(qgetenv("WATCHDOG_USEC").toLongLong());
    if (limit.count() <= 0)
        return;
    connect(&window, &QQuickWindow::frameSwapped, this, [this] { m_hasDrawn = true; });
    m_pulse.callOnTimeout(this, &Watchdog::beat);
    m_pulse.start(std::chrono::ceil<std::chrono::milliseconds>(limit / beatsInTheLimit));
}

void Watchdog::beat()
{
    // Nothing can be drawn on a screen that is switched off for the night.
    if (std::exchange(m_hasDrawn, false) || !m_window.isExposed())
        os::tellServiceManager("WATCHDOG=1");
    else
        m_window.update(); // a still screen has to show that it can draw
}

} // namespace pottery
