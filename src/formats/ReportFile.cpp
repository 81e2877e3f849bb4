#include "formats/ReportFile.h"

#include "formats/Json.h"

#include <QUuid>
#include <nlohmann/json.hpp>

namespace pottery
{
namespace
{

constexpr int longestReportLine = 500;

/// It may be printed on a terminal, so it keeps no control character.
QString lineIn(const Field& field)
{
    QString line = QString::fromStdString(field.text(4 * size_t{longestReportLine})).simplified();
    return line.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
}

QDateTime timeIn(const Field& field)
{
    return QDateTime::fromString(lineIn(field), Qt::ISODateWithMs);
}

std::string isoTime(const QDateTime& time)
{
    return time.toUTC().toString(Qt::ISODateWithMs).toStdString();
}

} // namespace

Messages Report::concerns(const QDateTime& now, int minutesOfPatience) const
{
    constexpr qint64 leastFreeBytes = 1'000'000'000;
    const qint64 age = time.isValid() ? time.secsTo(now) / 60 : minutesOfPatience;
    Messages lines;
    if (!isRunning)
        lines.append(tr("It is not running."));
    else if (age >= minutesOfPatience)
        lines.append(tr("It has gone quiet."));
    else if (-age >= minutesOfPatience)
        lines.append(tr("Its clock is ahead of this one."));
    if (freeBytes < leastFreeBytes)
        lines.append(tr("Its disk is nearly full."));
    if (!sharingError.isEmpty())
        lines.append(tr("Uploads are failing: %1").arg(sharingError));
    for (const Trouble& problem : problems) {
        if (problem.isError)
            lines.append(problem.text);
    }
    return lines;
}

bool isKioskId(const QString& text)
{
    return QUuid::fromString(text).toString(QUuid::WithoutBraces) == text;
}

Report reportFromJson(const QString& text)
{
    constexpr qint64 largest = qint64{1} << 60;
    const Field root = Field::parse(text);
    root.checkVersion(1);
    const auto count = [&](const char* key) { return static_cast<int>(root[key].integer(0, INT_MAX)); };
    Report report{.kiosk = lineIn(root["id"]),
                  .name = lineIn(root["name"]),
                  .program = lineIn(root["program"]),
                  .time = timeIn(root["time"]),
                  .started = timeIn(root["started"]),
                  .isShelf = root["shelf"].flag(),
                  .isRunning = root["running"].flag(),
                  .isAsleep = root["asleep"].flag(),
                  .isRetired = root["retired"].flag(),
                  .freeBytes = root["free_bytes"].integer(0, largest),
                  .potsShown = count("pots_shown"),
                  .potsWaiting = count("pots_waiting"),
                  .outbox = count("outbox"),
                  .sharingError = lineIn(root["sharing_error"]),
                  .doubtfulUntil = QDate::fromString(lineIn(root["doubtful_until"]), Qt::ISODate)};
    for (const Field& problem : root["problems"].list(0, Report::mostProblems))
        report.problems.append({problem["severity"].is("error"), timeIn(problem["time"]), lineIn(problem["message"])});
    for (const Field& month : root["months"].list(0, Report::mostMonths)) {
        if (const QDate first = QDate::fromString(lineIn(month["month"]) + "-01", "yyyy-MM-dd"); first.isValid())
            report.months.insert(first.toString("yyyy-MM"), month["sum"].integer(0, largest));
    }
    return report;
}

nlohmann::ordered_json jsonOf(const Report& report)
{
    using Ordered = nlohmann::ordered_json;
    const auto line = [](const QString& text) { return text.left(longestReportLine).toStdString(); };
    Ordered root{{"format", "pottery-kiosk/status"},
                 {"version", 1},
                 {"id", line(report.kiosk)},
                 {"name", line(report.name)},
                 {"program", line(report.program)},
                 {"time", isoTime(report.time)},
                 {"started", isoTime(report.started)},
                 {"shelf", report.isShelf},
                 {"running", report.isRunning},
                 {"asleep", report.isAsleep},
                 {"retired", report.isRetired},
                 {"free_bytes", report.freeBytes},
                 {"pots_shown", report.potsShown},
                 {"pots_waiting", report.potsWaiting},
                 {"outbox", report.outbox},
                 {"sharing_error", line(report.sharingError)},
                 {"problems", Ordered::array()},
                 {"months", Ordered::array()},
                 {"doubtful_until", line(report.doubtfulUntil.toString(Qt::ISODate))}};
    for (const Report::Trouble& problem : report.problems.mid(0, Report::mostProblems)) {
        root["problems"].push_back({{"severity", problem.isError ? "error" : "warning"},
                                    {"time", isoTime(problem.time)},
                                    {"message", line(problem.text)}});
    }
    for (const QString& month : report.months.keys().mid(0, Report::mostMonths))
        root["months"].push_back({{"month", line(month)}, {"sum", report.months[month]}});
    return root;
}

QByteArray reportToJson(const Report& report)
{
    return QByteArray::fromStdString(jsonOf(report).dump() + '\n');
}

} // namespace pottery
