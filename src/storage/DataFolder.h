#pragma once

#include "clay/Pot.h"

#include <QDir>

namespace pottery
{

/// Where the kiosk stores things. Whatever cannot be done throws a FileError.
class DataFolder
{
public:
    explicit DataFolder(const QString& path = {}) : m_root(path) {}

    /// In the user's data folder.
    [[nodiscard]] static QString usualPath();

    [[nodiscard]] QString contentPath() const { return m_root.filePath("content"); }
    [[nodiscard]] QString glazesPath() const { return m_root.filePath("content/glazes"); }
    [[nodiscard]] QString draftPath() const { return m_root.filePath("draft.json"); }
    void writeDraft(const Pot& pot) const;
    /// Moves the draft out of the way of the next one, and deletes nothing.
    void setDraftAside() const;

    /// Stores a pot in a file of its own and returns its path.
    [[nodiscard]] QString keep(const Pot& pot) const;
    /// The files of kept pots, newest first.
    [[nodiscard]] QStringList keptPots() const;

private:
    QDir m_root;
};

} // namespace pottery
