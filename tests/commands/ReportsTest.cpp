#include "collection/Reader.h"
#include "exports/Figures.h"
#include "sharing/Office.h"
#include "storage/FolderLock.h"
#include "storage/Identity.h"
#include "support/Check.h"
#include "support/Register.h"
#include "support/Servers.h"
#include "support/Shell.h"

#include <QJsonArray>

using namespace pottery;

namespace
{

/// Two kiosks, which have 30 and 12 visits in March and one each on either side of it.
void stockTheOffice(const Shell& shell)
{
    QDir().mkpath(shell.path("server"));
    const std::unique_ptr<Target> target = folderTarget(shell.path("server"));
    for (const auto& [name, visits] : {std::pair("Hall", 30), {"=Shop", 12}}) {
        const QString id = Identity::fresh().id;
        Counts counts(DataFolder(shell.path(name)).countsPath());
        counts.claim(id, name);
        for (int visit = -1; visit <= visits; ++visit) {
            counts.add(QDate(2027, 3, 1).addDays(visit == visits ? 31 : visit),
                       {{"visits", "all"},
                        {"reached", visit % 3 == 0 ? "keep" : "shape"},
                        {"language", "ja"},
                        {"glaze", "jun"}});
        }
        const QDateTime now = QDateTime::currentDateTimeUtc();
        Office(*target).file({.kiosk = id,
                              .name = name,
                              .time = visits == 30 ? now : now.addDays(-2),
                              .isRunning = true,
                              .freeBytes = 5'000'000'000},
                             {}, counts);
    }
}

} // namespace

class ReportsTest : public QObject
{
    Q_OBJECT

private slots:
    void statusFailsWhenAPersonIsNeeded()
    {
        const Shell shell;
        const DataFolder folder(shell.path("data"));
        VERIFY_CONTAINS(shell.run("status --data-dir data").error, "is not a folder");
        Report report{.name = "Hall", .time = QDateTime::currentDateTimeUtc(), .isRunning = true, .potsShown = 7};
        const auto verdict = [&] {
            writeFile(folder.statusPath(), reportToJson(report));
            const Outcome outcome = shell.run("status --json --data-dir data");
            const QJsonObject root = QJsonDocument::fromJson(outcome.out).object();
            return QString("%1 %2 %3")
                .arg(outcome.code)
                .arg(root["pots_shown"].toInt())
                .arg(root["attention"][0].toString());
        };
        {
            const FolderLock kiosk(folder);
            QCOMPARE(verdict(), "0 7 ");
            report.sharingError = "No room";
            QCOMPARE(verdict(), "1 7 Uploads are failing: No room");
            report.time = report.time.addSecs(-600);
            QCOMPARE(verdict(), "1 7 It has gone quiet.");
        }
        QCOMPARE(verdict(), "1 7 It is not running.");
    }

    void theFleetShowsWhoHasGoneQuiet()
    {
        const Shell shell;
        stockTheOffice(shell);
        const Outcome outcome = shell.run("fleet --from server");
        QCOMPARE(outcome.code, 1);
        VERIFY_CONTAINS(outcome.out, QRegularExpression("=Shop .* It has gone quiet.\nHall .* 5.0 GB +running"));
        VERIFY_CONTAINS(outcome.error, "a person is needed at =Shop\n");
        const std::unique_ptr<Target> target = folderTarget(shell.path("server"));
        Office(*target).retire(Office(*target).reports()[0]);
        QCOMPARE(QJsonDocument::fromJson(shell.run("fleet --json --from server").out).array().size(), 1);
        QCOMPARE(shell.run("fleet --from server").code, 0);
        QCOMPARE(shell.run("fleet").code, 2);
    }

    void aMonthIsOnePageInEveryLanguage()
    {
        SKIP_WITHOUT("pdftotext");
        const Shell shell;
        stockTheOffice(shell);
        const auto printed = [&](const QString& options) {
            const Outcome outcome = shell.run("figures out.pdf --from server " + options);
            return outcome.error + QString(shell.run("-layout out.pdf -", "pdftotext").out);
        };
        const QString all = printed("--month 2027-3 --museum Museum");
        for (const char* words : {"March 2027 +· +All kiosks", "42 +0 +14 +30\n", "Kept it +14", "Jun.* 42"})
            VERIFY_CONTAINS(all, QRegularExpression(words));
        VERIFY_CONTAINS(printed("--first 2027-02-28 --last 2027-03-02 --kiosk hall"),
                        QRegularExpression("3 +0 +1 +3\n"));
        for (const char* language : {"ar", "de", "ja", "ru"})
            QCOMPARE(printed(QString("--first 2020-01-01 --last 2027-12-31 --language ") + language).count('\f'), 1);
    }

    void theWorkbookHasPlainHeadingsAndNoFormulaOfAnyonesMaking()
    {
        const Shell shell;
        stockTheOffice(shell);
        QCOMPARE(shell.run("figures out.xlsx --from server --month 2027-03").error, "");
        unpackApart(shell.path("out.xlsx"), shell.path("book"));
        const auto part = [&](const QString& name) { return readText(shell.path("book/" + name), 1); };
        for (const char* words : {">Pots kept<", ">Shaped a pot<", ">=Shop<", ">日本語<"})
            VERIFY_CONTAINS(part("xl/sharedStrings.xml"), words);
        QVERIFY(!part("xl/worksheets/sheet1.xml").contains("Shop"));
        VERIFY_CONTAINS(part("xl/worksheets/sheet2.xml"), "<f>SUM(B2:B32)</f><v>42</v>");
        QCOMPARE(shell.run("figures out.csv --data-dir Hall --first 2027-04-01 --last 2027-04-01").error, "");
        QCOMPARE(readText(shell.path("out.csv"), 1).count("2027-04-01,"), 4);
    }

    void badDaysAndKiosksAreNamed()
    {
        const Shell shell;
        stockTheOffice(shell);
        for (const auto& [options, cause] : {std::pair("--month March", "such as 2027-03"),
                                             {"", "give either"},
                                             {"--first 2027-02-30", "such as 2027-03-31"},
                                             {"--first 2027-03-02 --last 2027-03-01", "before the first"},
                                             {"--month 2027-03 --kiosk Attic", "Hall ("}})
            VERIFY_CONTAINS(shell.run(QString("figures out.pdf --from server ") + options).error, cause);
        QCOMPARE(shell.files(), QStringList());
    }

    void periodsAreNamedAsEachLanguageDoes()
    {
        const QDate first(2027, 3, 1);
        QCOMPARE(periodName(first, {2027, 3, 31}, QLocale("ja")), "2027年3月");
        QCOMPARE(periodName(first, {2027, 3, 31}, QLocale("ko")), "2027년 3월");
        QCOMPARE(periodName(first, {2027, 3, 31}, QLocale("ru")), "март 2027");
        QCOMPARE(periodName(first, {2027, 3, 2}, QLocale("de")), "1. März 2027 – 2. März 2027");
    }
};

REGISTER_TEST(ReportsTest)
#include "ReportsTest.moc"
