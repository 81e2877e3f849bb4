#include "cli/Command.h"

#include "formats/Files.h"
#include "formats/Language.h"
#include "storage/SettingsStore.h"

#include <iostream>

namespace pottery
{
namespace
{

QString settingOf(const DataFolder& folder, const QString& key)
{
    static bool hasSaidWhy = false;
    try {
        return SettingsStore::inspect(folder).values.value(key).toString();
    } catch (const FileError& error) {
        if (!std::exchange(hasSaidWhy, true))
            std::cerr << "pottery: skipped " << error.what() << '\n';
        return SettingsStore::valuesInUse(folder).value(key).toString();
    }
}

} // namespace

QCommandLineOption outlineOption()
{
    return {"outline", "A table of points, such as a CSV file with the columns height and radius.", "FILE"};
}

QCommandLineOption heightOption()
{
    return {"height", "Scale the pot to this height.", "MM"};
}

QCommandLineOption outputOption()
{
    return {{"o", "output"}, "The pot file to write.", "POT.json"};
}

QCommandLineOption dataDirOption()
{
    return {"data-dir", "The kiosk's data folder. Default: the user's.", "DIR", DataFolder::usualPath()};
}

QCommandLineOption targetOption(const QString& name)
{
    return {name,
            "A folder, http(s)://host/path for WebDAV, or s3+http(s)://host/bucket. Credentials come from "
            "POTTERY_SERVER_USER and POTTERY_SERVER_SECRET.",
            "URL"};
}

Server serverOf(const QCommandLineParser& line, const QString& option)
{
    const QString text = line.value(option).trimmed();
    if (text.isEmpty())
        throw UsageError("name the folder or the server with --" + option);
    try {
        Server server{addressFrom(text.contains("://") ? text : QDir(text).absolutePath())};
        server.takeFromEnvironment();
        return server;
    } catch (const FileError& error) {
        throw UsageError("--" + option + ' ' + error.message().text());
    }
}

QString addressOf(const Server& server)
{
    return server.address.url.toDisplayString(QUrl::PreferLocalFile);
}

GlazeLibrary glazeLibrary(const QCommandLineParser& line)
{
    return GlazeLibrary(DataFolder(line.value("data-dir")).glazesPath());
}

PieceLibrary pieceLibrary(const QCommandLineParser& line)
{
    return PieceLibrary(glazeLibrary(line), DataFolder(line.value("data-dir")).contentPath());
}

std::string english(const Words& words)
{
    return words.empty() ? "" : words.at("en");
}

QList<QCommandLineOption> labelOptions()
{
    return {{"museum", "The museum's name. Default: the setting.", "NAME"},
            {"language", "The label's language. Default: the pot's maker's, or else the setting.", "CODE"},
            dataDirOption()};
}

Museum museumOf(const QCommandLineParser& line)
{
    const DataFolder folder(line.value("data-dir"));
    return museumAt(folder,
                    line.isSet("museum") ? line.value("museum").simplified() : settingOf(folder, "museum_name"));
}

QString labelLanguage(const QCommandLineParser& line, const KeptPot& kept)
{
    const DataFolder folder(line.value("data-dir"));
    if (!line.isSet("language"))
        return kept.record && !kept.record->language.isEmpty() ? kept.record->language : settingOf(folder, "language");
    QString code = knownLanguage(folder.translationsPath(), line.value("language"));
    if (code.isEmpty())
        throw UsageError("--language must be one of: " + languageCodes(folder.translationsPath()).join(' '));
    return code;
}

std::optional<double> numberOption(const QCommandLineParser& line, const QString& name, double least, double most)
{
    if (!line.isSet(name))
        return std::nullopt;
    bool isNumber = false;
    const double value = line.value(name).toDouble(&isNumber);
    if (!isNumber || !(value >= least && value <= most)) {
        throw UsageError(
            QString("--%1 must be a number from %2 to %3, not \"%4\"")
                .arg(name, QString::number(least, 'g', 12), QString::number(most, 'g', 12), excerpt(line.value(name))));
    }
    return value;
}

} // namespace pottery
