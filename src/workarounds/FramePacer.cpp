#include "workarounds/FramePacer.h"

#include <QCoreApplication>

namespace pottery
{

FramePacer::FramePacer(QQuickWindow* window) : QObject(window)
{
    m_drawing.setInterval(std::chrono::seconds(1));
    m_drawing.callOnTimeout(this, &FramePacer::release);
    connect(window, &QQuickWindow::afterAnimating, &m_drawing, qOverload<>(&QTimer::start));
    connect(window, &QQuickWindow::afterFrameEnd, this, &FramePacer::release, Qt::QueuedConnection);
    window->installEventFilter(this);
}

bool FramePacer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::UpdateRequest)
        return false;
    m_isFrameWanted = m_drawing.isActive();
    return m_isFrameWanted;
}

void FramePacer::release()
{
    m_drawing.stop();
    if (std::exchange(m_isFrameWanted, false))
        QCoreApplication::postEvent(parent(), new QEvent(QEvent::UpdateRequest));
}

} // namespace pottery
