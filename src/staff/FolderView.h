#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace pottery
{

/// What a file picker shows: the folders and files in one folder, or the places to begin from.
class FolderView : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    /// Empty for the places: USB sticks, the user's home and the whole PC.
    Q_PROPERTY(QString path MEMBER m_path NOTIFY setupChanged)
    /// Which files to list, such as "*.json". With none, only folders are listed.
    Q_PROPERTY(QStringList patterns MEMBER m_patterns NOTIFY setupChanged)
    /// The first `folders` of these are folders.
    Q_PROPERTY(QStringList names MEMBER m_names NOTIFY changed)
    Q_PROPERTY(QStringList paths MEMBER m_paths NOTIFY changed)
    Q_PROPERTY(int folders MEMBER m_folders NOTIFY changed)

public:
    explicit FolderView(QObject* parent = nullptr);

    Q_INVOKABLE void refresh();
    /// From the top of a place, this leads back to the places.
    Q_INVOKABLE void goUp();

signals:
    void setupChanged();
    void changed();

private:
    QString m_path;
    QStringList m_patterns;
    QStringList m_names;
    QStringList m_paths;
    int m_folders = 0;
};

} // namespace pottery
