#pragma once

#include <QElapsedTimer>
#include <QQuickItem>
#include <QTimer>

namespace pottery
{

/// Every contact on its window, whatever it landed on and however long ago, in this item's coordinates.
class TouchWatch : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    /// The lists are announced only while this is on.
    Q_PROPERTY(bool announcing MEMBER m_isAnnouncing NOTIFY changed)
    Q_PROPERTY(QList<QPointF> live READ live NOTIFY changed)
    /// Those that have stayed within three pixels for five seconds.
    Q_PROPERTY(QList<QPointF> stuck READ stuck NOTIFY changed)

public:
    explicit TouchWatch(QQuickItem* parent = nullptr);

    [[nodiscard]] QList<QPointF> live() const { return places(false); }
    [[nodiscard]] QList<QPointF> stuck() const { return places(true); }

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Contact {
        QPointF at;
        QElapsedTimer resting;
    };

    void follow(const QEventPoint& point);
    void announce();
    [[nodiscard]] QList<QPointF> places(bool areStuck) const;

    bool m_isAnnouncing = false;
    QMap<int, Contact> m_contacts;
    QTimer m_tick;
};

} // namespace pottery
