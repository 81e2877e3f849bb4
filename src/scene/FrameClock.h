#pragma once

#include <QElapsedTimer>
#include <QQuickItem>

namespace pottery
{

/// Ticks after a frame's touches have been delivered and before it is drawn, so that a touch shows in that very frame.
/// Qt's FrameAnimation ticks a frame later, and keeps a still screen drawing.
///
/// It ticks once for each `wake`, and once after any frame that something else has caused.
class FrameClock : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool running MEMBER m_isRunning NOTIFY runningChanged)

public:
    explicit FrameClock(QQuickItem* parent = nullptr);

    /// Asks for a tick in the next frame. Whatever is still moving calls this in each tick.
    Q_INVOKABLE void wake();

signals:
    void runningChanged();
    /// With the time since the last tick or, after a rest, that of a frame at 60 Hz.
    void ticked(double seconds);
    /// The time between two ticks with no rest between them.
    void timed(double seconds);

protected:
    void updatePolish() override;

private:
    void endFrame();

    bool m_isRunning = true;
    bool m_isWanted = false;
    bool m_hasTicked = false;
    QElapsedTimer m_sinceTick;
};

} // namespace pottery
