#pragma once

#include "clay/Pot.h"

#include <QDir>

namespace pottery
{

/// Where the kiosk stores things. Whatever cannot be done throws a FileError.
class DataFolder
{
public:
    DataFolder() = default;
    explicit DataFolder(QString path) : m_path(std::move(path)) {}

    /// In the user's data folder.
    [[nodiscard]] static QString usualPath();

    [[nodiscard]] QString path() const { return root().absolutePath(); }
    [[nodiscard]] QString settingsPath() const { return root().filePath("settings.json"); }
    [[nodiscard]] QString lastGoodSettingsPath() const { return root().filePath("settings.last-good.json"); }
    [[nodiscard]] QString lockPath() const { return root().filePath("kiosk.lock"); }
    [[nodiscard]] QString shelfLockPath() const { return root().filePath("shelf.lock"); }
    [[nodiscard]] QString identityPath() const { return root().filePath("kiosk.json"); }
    [[nodiscard]] QString statusPath() const { return root().filePath("status.json"); }
    [[nodiscard]] QString groupsPath() const { return root().filePath("groups.json"); }
    [[nodiscard]] QString pinPath() const { return root().filePath("pin.json"); }
    [[nodiscard]] QString secretPath() const { return root().filePath("server-secret"); }
    [[nodiscard]] QString countsPath() const { return root().filePath("counts.sqlite"); }
    [[nodiscard]] QString contentPath() const { return root().filePath("content"); }
    [[nodiscard]] QString glazesPath() const { return root().filePath("content/glazes"); }
    [[nodiscard]] QString piecesPath() const { return root().filePath("content/pieces"); }
    [[nodiscard]] QString motifsPath(bool ofStamps) const
    {
        return root().filePath(ofStamps ? "content/stamps" : "content/borders");
    }
    [[nodiscard]] QString traditionsPath() const { return root().filePath("content/traditions"); }
    [[nodiscard]] QString translationsPath() const { return root().filePath("content/translations"); }
    [[nodiscard]] QString recordingsPath() const { return root().filePath("content/recordings"); }
    [[nodiscard]] QString draftPath() const { return root().filePath("draft.json"); }
    [[nodiscard]] QString potsPath() const { return root().filePath("pots"); }
    [[nodiscard]] QString indexPath() const { return root().filePath("index.sqlite"); }

    /// Moves a file that cannot be used into `damaged/`, and deletes nothing. Returns where it went, or nothing.
    QString setAside(const QString& path) const;
    /// Copies a file in, to a path within the folder. A different one that is there is moved into `replaced/`.
    /// False if the same one was there.
    bool takeIn(const QString& file, const QString& path) const;
    /// The same for a file's bytes.
    bool store(const QByteArray& bytes, const QString& path) const;
    /// Moves a file into `replaced/`, if it is there.
    void putAway(const QString& path) const;

    /// Random, so that names stay unique when the clock is wrong.
    [[nodiscard]] static QString uniqueName();

private:
    static constexpr int mostReplacedMegabytes = 64;

    [[nodiscard]] QString replacedPath(const QString& path) const;
    [[nodiscard]] QDir root() const { return {m_path}; }

    /// Copies of a QDir share a cache with no lock, and copies of this go to other threads.
    QString m_path;
};

} // namespace pottery
