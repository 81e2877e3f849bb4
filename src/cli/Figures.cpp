#include "exports/Figures.h"
#include "cli/Command.h"
#include "cli/Pictures.h"
#include "sharing/Office.h"

#include <QTemporaryDir>

namespace pottery
{
namespace
{

std::pair<QDate, QDate> daysAskedFor(const QCommandLineParser& line)
{
    const auto dayOf = [&](const QString& option, const QString& ending, QDate usual) {
        const QDate day =
            line.isSet(option) ? QDate::fromString(line.value(option).trimmed() + ending, "yyyy-M-d") : usual;
        if (!day.isValid())
            throw UsageError("--" + option + " must be such as 2027-03" + (ending.isEmpty() ? "-31" : ""));
        return day;
    };
    const QDate today = QDate::currentDate();
    if (line.isSet("first") == line.isSet("month") || (line.isSet("month") && line.isSet("last")))
        throw UsageError("give either --month, or --first and if you like --last");
    const QDate first = line.isSet("month") ? dayOf("month", "-1", {}) : dayOf("first", {}, {});
    return {first, line.isSet("month") ? first.addMonths(1).addDays(-1) : dayOf("last", {}, today)};
}

QString kioskAskedFor(const QCommandLineParser& line, Counts& counts)
{
    const QString wanted = line.value("kiosk").simplified();
    QStringList all;
    QStringList found;
    for (const Counts::Kiosk& kiosk : counts.kiosks()) {
        all.append(kiosk.name + " (" + kiosk.id + ')');
        if (kiosk.id == wanted || kiosk.name.compare(wanted, Qt::CaseInsensitive) == 0)
            found.append(kiosk.id);
    }
    if (line.isSet("kiosk") && found.size() != 1)
        throw FileError("--kiosk must be the name or the id of just one of: " + all.join(", "));
    return line.isSet("kiosk") ? found.front() : QString();
}

void writeFigures(const QCommandLineParser& line)
{
    const QString path = line.positionalArguments().front();
    const QString kind = QFileInfo(path).suffix().toLower();
    if (!QStringList{"pdf", "xlsx", "csv"}.contains(kind))
        throw UsageError("the file to write must end in .pdf, .xlsx or .csv");
    const std::pair<QDate, QDate> days = daysAskedFor(line);
    const Museum museum = museumOf(line);
    const QString language = labelLanguage(line, {});
    if (!line.isSet("from") && !QFile::exists(museum.folder.countsPath()))
        throw FileError(museum.folder.path() + ": no kiosk has counted visits here");
    withoutDisplay([&] {
        const QTemporaryDir fetched;
        Counts counts(line.isSet("from") ? fetched.filePath("counts.sqlite") : museum.folder.countsPath());
        if (line.isSet("from")) {
            const Server server = serverOf(line, "from");
            naming(addressOf(server), [&] {
                const std::unique_ptr<Target> target = openTarget(server);
                Office office(*target);
                const QList<Report> reports = office.reports();
                if (reports.isEmpty())
                    throw FileError("no kiosk has reported here");
                office.fetchCounts(reports, counts);
            });
        }
        const QString kiosk = kioskAskedFor(line, counts);
        const Figures figures = figuresOf(counts, days.first, days.second, kiosk, museum, language);
        writeFile(path, kind == "pdf"    ? figuresPdf(figures, museum)
                        : kind == "xlsx" ? figuresWorkbook(figures, museum)
                                         : counts.csv(QLocale(language).decimalPoint() == "," ? ';' : ',', days.first,
                                                      days.second, kiosk));
    });
}

} // namespace

Command figuresCommand()
{
    return {"figures",
            "Write the visits of a month, or of any days, for a funder.",
            {"OUT.pdf|OUT.xlsx|OUT.csv"},
            labelOptions() + QList<QCommandLineOption>{{"month", "Such as 2027-03.", "MONTH"},
                                                       {"first", "The first day, such as 2027-03-01.", "DAY"},
                                                       {"last", "The last day. Default: today.", "DAY"},
                                                       {"kiosk", "One kiosk's name. Default: all.", "NAME"},
                                                       targetOption("from")},
            writeFigures};
}

} // namespace pottery
