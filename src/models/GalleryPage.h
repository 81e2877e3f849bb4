#pragma once

#include "models/GalleryShelf.h"

#include <QPointer>

namespace pottery
{

/// One page of a shelf of the gallery, newest first. It follows the gallery as that changes.
class GalleryPage : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pottery::GalleryShelf* gallery READ gallery WRITE setGallery NOTIFY setupChanged REQUIRED)
    /// A GalleryShelf.Visibility. `Shown` takes in the featured pots too.
    Q_PROPERTY(int shelf MEMBER m_shelf NOTIFY setupChanged)
    Q_PROPERTY(int first MEMBER m_first NOTIFY setupChanged)
    Q_PROPERTY(int size MEMBER m_size NOTIFY setupChanged)
    /// Only pots whose code begins so, and that were kept on these days, as in "2027-03-31". Each may be empty.
    Q_PROPERTY(QString code MEMBER m_code NOTIFY setupChanged)
    Q_PROPERTY(QString firstDay MEMBER m_firstDay NOTIFY setupChanged)
    Q_PROPERTY(QString lastDay MEMBER m_lastDay NOTIFY setupChanged)
    /// How many of those the whole shelf has.
    Q_PROPERTY(int total MEMBER m_total NOTIFY changed)
    Q_PROPERTY(QStringList paths MEMBER m_paths NOTIFY changed)
    Q_PROPERTY(QStringList codes MEMBER m_codes NOTIFY changed)
    /// For each of them, whether it is featured.
    Q_PROPERTY(QVariantList featured MEMBER m_featured NOTIFY changed)

public:
    explicit GalleryPage(QObject* parent = nullptr);

    [[nodiscard]] GalleryShelf* gallery() const { return m_gallery; }
    void setGallery(GalleryShelf* gallery);

signals:
    void setupChanged();
    void changed();

private:
    void refresh();

    QPointer<GalleryShelf> m_gallery;
    int m_shelf = 0;
    int m_first = 0;
    int m_size = 1;
    QString m_code;
    QString m_firstDay;
    QString m_lastDay;
    int m_total = 0;
    QStringList m_paths;
    QStringList m_codes;
    QVariantList m_featured;
};

} // namespace pottery
