#pragma once

#include "formats/Message.h"
#include "formats/SettingsFile.h"
#include "storage/DataFolder.h"

namespace pottery
{

/// `settings.json`, and the last good copy of it.
class SettingsStore
{
public:
    explicit SettingsStore(DataFolder folder) : m_folder(std::move(folder)) {}

    /// What a folder's file says. Throws a FileError if it cannot be read at all, and changes nothing.
    [[nodiscard]] static SettingsReading inspect(const DataFolder& folder);

    /// The same values, or if the file cannot be read, the last good ones or the defaults. It changes nothing.
    [[nodiscard]] static QVariantMap valuesInUse(const DataFolder& folder);

    /// Reads the file, or sets it aside for the last good one. Returns a line for each thing that was wrong.
    Messages load();
    [[nodiscard]] const QVariantMap& values() const { return m_values; }

    /// False if a value is out of range, or makes no sense beside the others.
    [[nodiscard]] bool allows(const QVariantMap& changes) const;
    /// Throws a FileError, and then neither the file nor the values have changed.
    void change(const QVariantMap& changes);

private:
    [[nodiscard]] SettingsReading readingWith(const QVariantMap& changes) const;
    /// Returns what it has to say.
    Messages fallBack(const Message& cause);
    void write(const QString& path, const QString& text) const;

    DataFolder m_folder;
    QString m_text = "{}";
    QVariantMap m_values = usualSettings();
};

} // namespace pottery
