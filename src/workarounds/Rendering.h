#pragma once

class QQuickWindow;

namespace pottery
{

/// Sets Qt Quick's defaults as the kiosk needs them. Call this before its window is made.
void prepareRendering();

/// Call this before the window's first frame.
void tuneRendering(QQuickWindow& window);

} // namespace pottery
