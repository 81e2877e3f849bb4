#pragma once

#include <QElapsedTimer>
#include <QQuickItem>

namespace pottery
{

/// How the PC is doing, as of the last `review`.
class Health : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString folder MEMBER m_folder NOTIFY changed REQUIRED)
    /// Frames are counted only while this is on.
    Q_PROPERTY(bool measuring MEMBER m_isMeasuring NOTIFY changed)
    Q_PROPERTY(QString version READ version CONSTANT)
    Q_PROPERTY(QString renderer MEMBER m_renderer NOTIFY changed)
    /// Over the last two seconds that were measured.
    Q_PROPERTY(double frameRate MEMBER m_frameRate NOTIFY changed)
    Q_PROPERTY(int secondsUp READ secondsUp NOTIFY changed)
    Q_PROPERTY(double freeGigabytes READ freeGigabytes NOTIFY changed)

public:
    explicit Health(QQuickItem* parent = nullptr);

    Q_INVOKABLE void review() { emit changed(); }

    [[nodiscard]] static QString version() { return POTTERY_VERSION; }
    [[nodiscard]] int secondsUp() const { return static_cast<int>(m_sinceStart.elapsed() / 1000); }
    [[nodiscard]] double freeGigabytes() const;

signals:
    void changed();

private:
    void watch(QQuickWindow* window);
    void countFrame();

    QString m_folder;
    QString m_renderer;
    bool m_isMeasuring = true;
    double m_frameRate = 0;
    int m_frames = 0;
    QElapsedTimer m_sinceCount;
    QElapsedTimer m_sinceStart;
};

} // namespace pottery
