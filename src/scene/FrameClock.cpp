#include "scene/FrameClock.h"

#include <QQuickWindow>

namespace pottery
{

FrameClock::FrameClock(QQuickItem* parent) : QQuickItem(parent)
{
    connect(this, &QQuickItem::windowChanged, this, [this](QQuickWindow* window) {
        if (window != nullptr)
            connect(window, &QQuickWindow::afterAnimating, this, &FrameClock::endFrame);
    });
}

void FrameClock::wake()
{
    m_isWanted = true;
    if (m_isRunning && !m_hasTicked)
        polish();
}

void FrameClock::updatePolish()
{
    if (!m_isRunning)
        return;
    const double seconds = m_sinceTick.isValid() ? 1e-9 * static_cast<double>(m_sinceTick.nsecsElapsed()) : 1.0 / 60;
    if (m_sinceTick.isValid())
        emit timed(seconds);
    m_sinceTick.start();
    m_hasTicked = true;
    m_isWanted = false;
    emit ticked(seconds);
}

void FrameClock::endFrame()
{
    if (!m_isWanted || !m_isRunning)
        m_sinceTick.invalidate();
    if (!std::exchange(m_hasTicked, false) || m_isWanted)
        wake();
}

} // namespace pottery
