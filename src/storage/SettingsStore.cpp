#include "storage/SettingsStore.h"

#include "formats/Files.h"

namespace pottery
{
namespace
{

QString textAt(const QString& path)
{
    return QFile::exists(path) ? readText(path, mostSettingsMegabytes) : withSettings("{}", {});
}

SettingsReading readingOf(const QString& path, QString& text)
{
    SettingsReading reading = naming(path, [&] { return settingsFromJson(text = textAt(path)); });
    for (Message& problem : reading.problems)
        problem = path + ": " + problem;
    return reading;
}

} // namespace

SettingsReading SettingsStore::inspect(const DataFolder& folder)
{
    QString text;
    return readingOf(folder.settingsPath(), text);
}

QVariantMap SettingsStore::valuesInUse(const DataFolder& folder)
{
    for (const QString& path : {folder.settingsPath(), folder.lastGoodSettingsPath()}) {
        try {
            QString text;
            return readingOf(path, text).values;
        } catch (const FileError&) {
            continue; // `inspect` says what is wrong
        }
    }
    return usualSettings();
}

Messages SettingsStore::load()
{
    Messages problems;
    try {
        const SettingsReading reading = readingOf(m_folder.settingsPath(), m_text);
        m_values = reading.values;
        problems = reading.problems;
    } catch (const FileError& error) {
        problems = fallBack(error.message());
    }
    try {
        if (!QFile::exists(m_folder.settingsPath()))
            write(m_folder.settingsPath(), m_text);
        QFile lastGood(m_folder.lastGoodSettingsPath());
        if (!lastGood.open(QIODevice::ReadOnly) || lastGood.read(lastGood.size()) != m_text.toUtf8())
            write(lastGood.fileName(), m_text);
    } catch (const FileError& error) {
        problems.append(error.message());
    }
    return problems;
}

Messages SettingsStore::fallBack(const Message& cause)
{
    Messages problems{cause};
    if (const QString aside = m_folder.setAside(m_folder.settingsPath()); !aside.isEmpty())
        problems = {Message::translate("Gallery", "%1. It was moved to %2").arg(cause, aside)};
    try {
        m_values = readingOf(m_folder.lastGoodSettingsPath(), m_text).values;
    } catch (const FileError& error) {
        problems.append(error.message());
        m_values = usualSettings();
        m_text = "{}";
    }
    // The edit that broke the file may have been the one that turned retention off.
    m_values["retention_days"] = 0;
    m_text = withSettings(m_text, {{"retention_days", 0}});
    return problems << Message::translate("SettingsStore",
                                          "The last good settings are in use, and old pots are not being removed.");
}

SettingsReading SettingsStore::readingWith(const QVariantMap& changes) const
{
    QVariantMap wanted = m_values;
    wanted.insert(changes);
    return settingsFromJson(withSettings("{}", wanted));
}

bool SettingsStore::allows(const QVariantMap& changes) const
{
    return readingWith(changes).problems.isEmpty();
}

void SettingsStore::change(const QVariantMap& changes)
{
    const SettingsReading wanted = readingWith(changes);
    if (!wanted.problems.isEmpty())
        throw FileError(wanted.problems.front());
    // A value that the file has wrong is left for its author to mend, unless this change would alter its meaning.
    QString text = withSettings(m_text, changes);
    if (settingsFromJson(text).values != wanted.values)
        text = withSettings(m_text, wanted.values);
    write(m_folder.lastGoodSettingsPath(), text);
    write(m_folder.settingsPath(), text);
    m_text = text;
    m_values = wanted.values;
}

void SettingsStore::write(const QString& path, const QString& text) const
{
    makeFolderFor(path);
    writeFile(path, text.toUtf8());
}

} // namespace pottery
