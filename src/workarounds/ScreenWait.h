#pragma once

namespace pottery
{

/// Returns once the display has so many screens, and keeps systemd content meanwhile. sway 1.7 drops a window that
/// comes before any screen has.
void waitForScreens(int count);

inline void waitForAScreen()
{
    waitForScreens(1);
}

} // namespace pottery
