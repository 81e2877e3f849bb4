#pragma once

#include "models/GalleryShelf.h"

#include <QPointer>

namespace pottery
{

/// What the shelf on the wall shows: one pot that is being presented, and others in their places. It watches the
/// gallery's index, which another program may be changing.
class ShelfProgramme : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pottery::GalleryShelf* gallery MEMBER m_gallery NOTIFY setupChanged REQUIRED)
    Q_PROPERTY(int size MEMBER m_size NOTIFY setupChanged)
    /// The path of the pot that belongs in each place, or nothing.
    Q_PROPERTY(QStringList places MEMBER m_places NOTIFY changed)
    /// The pot that is being presented, or nothing, and its place.
    Q_PROPERTY(QString presented MEMBER m_presented NOTIFY changed)
    Q_PROPERTY(int place READ place NOTIFY changed)
    /// It has just been kept, by someone who speaks `language`.
    Q_PROPERTY(bool fresh MEMBER m_isFresh NOTIFY changed)
    Q_PROPERTY(QString language MEMBER m_language NOTIFY changed)
    /// Others that have just been kept, and are still to be presented.
    Q_PROPERTY(int arriving READ arriving NOTIFY changed)
    Q_PROPERTY(int total MEMBER m_total NOTIFY changed)

public:
    explicit ShelfProgramme(QObject* parent = nullptr);

    /// Presents the pot that has waited longest, or else the next of a round of the whole gallery.
    Q_INVOKABLE void next();
    /// It does this by itself, three times a second.
    void review();

    [[nodiscard]] int place() const
    {
        return m_presented.isEmpty() ? -1 : static_cast<int>(m_places.indexOf(m_presented));
    }
    [[nodiscard]] int arriving() const { return static_cast<int>(m_arrivals.size()); }

signals:
    void setupChanged();
    void changed();

private:
    [[nodiscard]] bool isOnShow(const QString& path) const;
    void noteArrivals(const QList<Gallery::Entry>& newest);
    [[nodiscard]] QString nextOfTheRound();

    QPointer<GalleryShelf> m_gallery;
    int m_size = 12;
    QStringList m_places;
    QString m_presented;
    bool m_isFresh = false;
    QString m_language;
    QStringList m_arrivals;
    int m_total = 0;
    /// As of the last review, if there has been one.
    std::optional<QList<Gallery::Entry>> m_newest;
    qint64 m_turns = 0;
    int m_nextPlace = 0;
    QTimer m_watch;
};

} // namespace pottery
