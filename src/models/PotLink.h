#pragma once

#include "models/Sharing.h"

#include <QPointer>

namespace pottery
{

/// The link to the page of a pot that was kept on another day.
class PotLink : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pottery::Sharing* sharing MEMBER m_sharing NOTIFY setupChanged REQUIRED)
    Q_PROPERTY(pottery::GalleryShelf* gallery MEMBER m_gallery NOTIFY setupChanged REQUIRED)
    Q_PROPERTY(QString path MEMBER m_path NOTIFY setupChanged)
    /// Empty if it would lead nowhere, as a hidden pot's would.
    Q_PROPERTY(QString link MEMBER m_link NOTIFY changed)
    Q_PROPERTY(bool works MEMBER m_works NOTIFY changed)

public:
    explicit PotLink(QObject* parent = nullptr);

signals:
    void setupChanged();
    void changed();

private:
    void review();

    QPointer<Sharing> m_sharing;
    QPointer<GalleryShelf> m_gallery;
    QString m_path;
    QString m_link;
    bool m_works = false;
};

} // namespace pottery
