#pragma once

namespace pottery
{

/// Returns once the display has a screen, and keeps systemd content meanwhile. sway 1.7 drops a window that comes
/// before any screen has.
void waitForAScreen();

} // namespace pottery
