#pragma once

#include <QCoreApplication>
#include <QQuickWindow>
#include <QTimer>

/// Holds a window to 14 frames a second while no test is waiting for one. With no GPU, most of a test's work would
/// otherwise go on drawing a turning wheel that nobody looks at.
class FrameLimit : public QObject
{
public:
    /// The window owns it.
    explicit FrameLimit(QQuickWindow* window) : QObject(window)
    {
        m_pause.setInterval(70);
        m_pause.callOnTimeout(this, &FrameLimit::endPause);
        connect(window, &QQuickWindow::afterAnimating, &m_pause, qOverload<>(&QTimer::start));
        window->installEventFilter(this);
    }

    void endPause()
    {
        m_pause.stop();
        if (std::exchange(m_isHoldingBack, false))
            QCoreApplication::postEvent(parent(), new QEvent(QEvent::UpdateRequest));
    }

private:
    bool eventFilter(QObject* /*window*/, QEvent* event) override
    {
        if (event->type() != QEvent::UpdateRequest)
            return false;
        m_isHoldingBack = m_pause.isActive();
        return m_isHoldingBack;
    }

    QTimer m_pause;
    bool m_isHoldingBack = false;
};
