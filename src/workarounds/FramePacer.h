#pragma once

#include <QQuickWindow>
#include <QTimer>

namespace pottery
{

/// Begins a frame only once the last has been drawn. Qt would begin it at once and then block the UI thread until the
/// renderer is free, so on a slow PC every touch would show a frame late.
class FramePacer : public QObject
{
public:
    /// The window owns it.
    explicit FramePacer(QQuickWindow* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void release();

    /// Active while a frame is being drawn. It runs out in case that frame never ends.
    QTimer m_drawing;
    bool m_isFrameWanted = false;
};

} // namespace pottery
