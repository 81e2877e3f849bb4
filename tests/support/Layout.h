#pragma once

#include <QQuickWindow>

namespace pottery
{

/// Each returns a line for everything wrong with what is on the screen and not under a sheet.

/// Text that is cut, broken in mid-word or over something else, and buttons that are off the screen or overlap.
QStringList layoutFaults(QQuickWindow& window);
/// Buttons that are too small, begin above `highest`, have no accessible name or role, or cannot be reached by keys.
QStringList buttonFaults(QQuickWindow& window, double leastPixels, double highest);
/// Text with less than 4.5:1 against the pixels that are really behind it.
QStringList contrastFaults(QQuickWindow& window);

} // namespace pottery
