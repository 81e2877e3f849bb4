#include "status/Status.h"
#include "cli/Command.h"
#include "sharing/Office.h"
#include "storage/SettingsStore.h"
#include "system/System.h"

#include <nlohmann/json.hpp>

#include <iostream>

namespace pottery
{
namespace
{

QStringList concernsOf(const Report& report, int minutesOfPatience)
{
    return linesOf(report.concerns(QDateTime::currentDateTimeUtc(), minutesOfPatience));
}

nlohmann::ordered_json verdictOn(const Report& report, const QStringList& concerns)
{
    nlohmann::ordered_json root = jsonOf(report);
    for (const char* key : {"months", "doubtful_until", "retired"})
        root.erase(key);
    root["ok"] = concerns.isEmpty();
    root["attention"] = nlohmann::json::array();
    for (const QString& concern : concerns)
        root["attention"].push_back(concern.toStdString());
    return root;
}

QString lastHeardOf(const Report& report)
{
    return report.time.isValid() ? report.time.toLocalTime().toString("yyyy-MM-dd HH:mm") : "never";
}

QString gigabytesOf(const Report& report)
{
    return QString::number(static_cast<double>(report.freeBytes) / 1e9, 'f', 1) + " GB";
}

/// What the kiosk last said, and what can be seen from outside it.
Report reportIn(const DataFolder& folder)
{
    const QString path = folder.statusPath();
    Report report;
    try {
        if (QFile::exists(path))
            report = naming(path, [&] { return reportFromJson(readText(path, 1)); });
    } catch (const FileError& error) {
        report.problems.append({true, QDateTime::currentDateTimeUtc(), error.message().text()});
    }
    Status disk;
    disk.measure(folder);
    report.freeBytes = disk.freeBytes;
    report.isRunning = os::isLocked(report.isShelf ? folder.shelfLockPath() : folder.lockPath());
    return report;
}

void status(const QCommandLineParser& line)
{
    constexpr int minutesOfPatience = 3;
    const DataFolder folder(line.value("data-dir"));
    if (!QFileInfo(folder.path()).isDir())
        throw FileError(folder.path() + ": is not a folder");
    const Report report = reportIn(folder);
    const QStringList concerns = concernsOf(report, minutesOfPatience);
    if (line.isSet("json")) {
        std::cout << verdictOn(report, concerns).dump(2) << '\n';
    } else {
        const auto say = [](const QString& name, const QString& value) {
            std::cout << (name.leftJustified(18) + value).toStdString() << '\n';
        };
        say("Kiosk", report.name.isEmpty() ? folder.path() : report.name);
        say("State", !report.isRunning ? "not running" : report.isAsleep ? "asleep" : "running");
        say("Last heard", lastHeardOf(report));
        say("Free disk space", gigabytesOf(report));
        say("Pots", QString("%1 on show, %2 waiting for approval, %3 waiting to go up")
                        .arg(report.potsShown)
                        .arg(report.potsWaiting)
                        .arg(report.outbox));
        for (const Report::Trouble& problem : report.problems) {
            if (!problem.isError)
                say("Warning", problem.text);
        }
        for (const QString& concern : concerns)
            say("Needs a person", concern);
    }
    if (!concerns.isEmpty())
        throw FileError(folder.path() + ": " + concerns.front());
}

void fleet(const QCommandLineParser& line)
{
    const DataFolder folder(line.value("data-dir"));
    const QVariantMap settings = SettingsStore::valuesInUse(folder);
    if (!line.isSet("from") && settings["server"].toString().isEmpty())
        throw UsageError("name the folder or the server with --from, or a data folder that has one with --data-dir");
    const Server server = line.isSet("from") ? serverOf(line, "from") : Server::of(folder, settings);
    QList<Report> reports = naming(addressOf(server), [&] { return Office(*openTarget(server)).reports(); });
    reports.removeIf([](const Report& report) { return report.isRetired; });
    nlohmann::ordered_json list = nlohmann::json::array();
    QStringList table{QString("Kiosk").leftJustified(24) + " Version   Last heard        Free      State"};
    QStringList needy;
    for (const Report& report : reports) {
        const QStringList concerns = concernsOf(report, Office::minutesOfPatience);
        list.push_back(verdictOn(report, concerns));
        table.append(QStringList{report.name.leftJustified(24), report.program.leftJustified(9),
                                 lastHeardOf(report).leftJustified(17), gigabytesOf(report).leftJustified(9),
                                 !concerns.isEmpty() ? concerns.join(' ')
                                 : report.isAsleep   ? "asleep"
                                                     : "running"}
                         .join(' '));
        if (!concerns.isEmpty())
            needy.append(report.name);
    }
    if (reports.isEmpty())
        throw FileError(addressOf(server) + ": no kiosk has reported here");
    std::cout << (line.isSet("json") ? list.dump(2) : table.join('\n').toStdString()) << '\n';
    if (!needy.isEmpty())
        throw FileError(addressOf(server) + ": a person is needed at " + needy.join(", "));
}

} // namespace

Command statusCommand()
{
    return {"status",
            "Say how a kiosk is doing, and exit 1 if it needs a person.",
            {},
            {dataDirOption(), {"json", "Print JSON."}},
            status};
}

Command fleetCommand()
{
    return {"fleet",
            "The same for every kiosk that shares a gallery.",
            {},
            {targetOption("from"), dataDirOption(), {"json", "Print JSON."}},
            fleet};
}

} // namespace pottery
