#include "sharing/Office.h"

#include "formats/Json.h"

#include <QTextStream>
#include <nlohmann/json.hpp>

namespace pottery
{
namespace
{

constexpr const char* reportsFolder = "office/status";

QString reportPathOf(const QString& kiosk)
{
    return QString("%1/%2.json").arg(reportsFolder, kiosk);
}

QString monthPathOf(const QString& kiosk, const QString& month)
{
    return QString("office/counts/%1/%2.json").arg(kiosk, month);
}

QDate firstDayOf(const QString& month)
{
    return QDate::fromString(month + "-01", Qt::ISODate);
}

QList<Counts::Row> monthFromJson(const QByteArray& bytes, QDate first)
{
    const Field root = Field::parse(QTextStream(bytes).readAll());
    root.checkVersion(1);
    QList<Counts::Row> rows;
    for (const Field& row : root["counts"].list(0, 100'000)) {
        const std::vector<Field> cells = row.list(4, 4);
        rows.append({first.addDays(cells[0].integer(1, first.daysInMonth()) - 1),
                     {QString::fromStdString(cells[1].text(300)), QString::fromStdString(cells[2].text(300))},
                     static_cast<int>(cells[3].integer(0, 1'000'000))});
    }
    return rows;
}

QByteArray monthToJson(const QList<Counts::Row>& rows)
{
    nlohmann::ordered_json root{
        {"format", "pottery-kiosk/counts"}, {"version", 1}, {"counts", nlohmann::json::array()}};
    for (const Counts::Row& row : rows)
        root["counts"].push_back(
            {row.day.day(), row.event.first.toStdString(), row.event.second.toStdString(), row.count});
    return QByteArray::fromStdString(root.dump() + '\n');
}

} // namespace

QList<Report> Office::reports()
{
    QStringList kiosks = m_target.list(reportsFolder).filter(".json").replaceInStrings(".json", "");
    kiosks.removeIf(std::not_fn(isKioskId));
    if (kiosks.size() > mostKiosks)
        throw FileError(reportsFolder + (": " + Report::tr("has more than the limit of %1 kiosks").arg(mostKiosks)));
    QList<Report> found;
    for (const QString& kiosk : kiosks) {
        Report report{.name = kiosk.left(8), .program = {}};
        try {
            const QByteArray bytes = m_target.get(reportPathOf(kiosk), 1).value_or(QByteArray());
            report = reportFromJson(QTextStream(bytes).readAll());
        } catch (const ServerTrouble&) {
            throw;
        } catch (const FileError& error) {
            report.problems.append({true, {}, reportPathOf(kiosk) + ": " + error.message().english()});
        }
        report.kiosk = kiosk;
        found.append(report);
    }
    std::ranges::sort(found, {}, [](const Report& report) { return std::pair(report.name.toLower(), report.kiosk); });
    return found;
}

void Office::fetchCounts(const QList<Report>& reports, Counts& counts)
{
    std::exception_ptr firstFault;
    for (const Report& report : reports) {
        const QMap<QString, qint64> known = counts.monthSums(report.kiosk);
        QList<Counts::Row> rows;
        for (const QString& month : report.months.keys()) {
            if (report.months[month] <= known.value(month))
                continue;
            const QString path = monthPathOf(report.kiosk, month);
            const std::optional<QByteArray> bytes = m_target.get(path, 8);
            try {
                rows += naming(path, [&] { return monthFromJson(bytes.value_or(QByteArray()), firstDayOf(month)); });
            } catch (const FileError&) { // the other months still count
                firstFault = firstFault ? firstFault : std::current_exception();
            }
        }
        if (!report.months.isEmpty())
            counts.merge({report.kiosk, report.name, report.doubtfulUntil}, rows);
    }
    if (firstFault)
        std::rethrow_exception(firstFault);
}

void Office::file(Report report, const Report& before, Counts& counts)
{
    report.months = counts.monthSums(report.kiosk);
    for (const Counts::Kiosk& kiosk : counts.kiosks())
        report.doubtfulUntil = kiosk.id == report.kiosk ? kiosk.doubtfulUntil : report.doubtfulUntil;
    for (const QString& month : report.months.keys()) {
        const QDate first = firstDayOf(month);
        if (report.months[month] > before.months.value(month))
            m_target.put(monthPathOf(report.kiosk, month),
                         monthToJson(counts.rows(first, first.addMonths(1).addDays(-1), report.kiosk)));
    }
    // If the counts here were lost, the server's are still good.
    for (const QString& month : before.months.keys())
        report.months[month] = std::max(report.months.value(month), before.months[month]);
    m_target.put(reportPathOf(report.kiosk), reportToJson(report));
}

void Office::fileForTheUnknown(const QList<Report>& reports, Counts& counts)
{
    for (const Counts::Kiosk& kiosk : counts.kiosks().mid(1)) {
        if (isKioskId(kiosk.id) && std::ranges::count(reports, kiosk.id, &Report::kiosk) == 0)
            file({.kiosk = kiosk.id, .name = kiosk.name, .isRetired = true}, {}, counts);
    }
}

void Office::retire(Report report)
{
    report.isRetired = true;
    m_target.put(reportPathOf(report.kiosk), reportToJson(report));
}

} // namespace pottery
