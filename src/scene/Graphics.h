#pragma once

#include <QQuickItem>

namespace pottery
{

/// What draws this item's window, how fast, and so which tier suits it.
class Graphics : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    /// Empty until the first frame.
    Q_PROPERTY(QString renderer MEMBER m_renderer NOTIFY changed)
    /// From the median frame of the last two seconds in which something moved.
    Q_PROPERTY(double frameRate MEMBER m_frameRate NOTIFY changed)
    /// True for a graphics card until it is measured to be too slow. That is final, so the tier never flips back.
    Q_PROPERTY(bool suitsHigh READ suitsHigh NOTIFY changed)

public:
    explicit Graphics(QQuickItem* parent = nullptr);

    Q_INVOKABLE void countFrame(double seconds);
    [[nodiscard]] bool suitsHigh() const;

signals:
    void changed();

private:
    void askForRenderer(QQuickWindow* window);

    QString m_renderer;
    double m_frameRate = 0;
    std::vector<double> m_frameTimes;
    int m_slowPeriods = 0;
};

} // namespace pottery
