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
    explicit DataFolder(const QString& path) : m_root(path) {}

    /// In the user's data folder.
    [[nodiscard]] static QString usualPath();

    [[nodiscard]] QString path() const { return m_root.absolutePath(); }
    [[nodiscard]] QString settingsPath() const { return m_root.filePath("settings.json"); }
    [[nodiscard]] QString lastGoodSettingsPath() const { return m_root.filePath("settings.last-good.json"); }
    [[nodiscard]] QString lockPath() const { return m_root.filePath("kiosk.lock"); }
    [[nodiscard]] QString pinPath() const { return m_root.filePath("pin.json"); }
    [[nodiscard]] QString secretPath() const { return m_root.filePath("server-secret"); }
    [[nodiscard]] QString countsPath() const { return m_root.filePath("counts.sqlite"); }
    [[nodiscard]] QString contentPath() const { return m_root.filePath("content"); }
    [[nodiscard]] QString glazesPath() const { return m_root.filePath("content/glazes"); }
    [[nodiscard]] QString translationsPath() const { return m_root.filePath("content/translations"); }
    [[nodiscard]] QString draftPath() const { return m_root.filePath("draft.json"); }
    void writeDraft(const Pot& pot) const;
    [[nodiscard]] QString potsPath() const { return m_root.filePath("pots"); }
    [[nodiscard]] QString indexPath() const { return m_root.filePath("index.sqlite"); }

    /// Moves a file that cannot be used into `damaged/`, and deletes nothing. Returns where it went, or nothing.
    QString setAside(const QString& path) const;
    /// Copies a file in, to a path within the folder. A different one that is there is moved into `replaced/`.
    /// False if the same one was there.
    bool takeIn(const QString& file, const QString& path) const;

    /// Random, so that names stay unique when the clock is wrong.
    [[nodiscard]] static QString uniqueName();

private:
    QDir m_root;
};

} // namespace pottery
