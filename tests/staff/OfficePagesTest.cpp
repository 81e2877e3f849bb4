#include "formats/OpeningHours.h"
#include "sharing/Office.h"
#include "storage/FolderLock.h"
#include "support/Check.h"
#include "support/Register.h"
#include "support/Shell.h"
#include "support/Staff.h"

using namespace pottery;

namespace
{

Sleep& sleepOf(const RunningKiosk& kiosk)
{
    return *kiosk.window()->property("sleep").value<Sleep*>();
}

bool isDark(const RunningKiosk& kiosk)
{
    return !kiosk.visible("night").isEmpty();
}

/// It falls asleep after five seconds, if it may.
QString drowsy(const QTemporaryDir& root, QVariantMap settings = {})
{
    settings["idle_seconds"] = 5;
    SettingsStore(DataFolder(root.path())).change(settings);
    return root.path();
}

} // namespace

class OfficePagesTest : public QObject
{
    Q_OBJECT

private slots:
    void itSleepsWhenClosedAndATouchOnlyWakesIt()
    {
        const QTemporaryDir root;
        RunningKiosk kiosk({.dataDir = drowsy(root, {{"attract_sound", true}})});
        const QDate monday = QDate::currentDate().addDays(8 - QDate::currentDate().dayOfWeek());
        QDateTime now(monday, {18, 10});
        sleepOf(kiosk).clock = [&] { return now; };
        const auto sleepsAt = [&](const QDateTime& time) {
            now = time;
            sleepOf(kiosk).review();
            return isDark(kiosk);
        };
        kiosk.callStaff("Display");
        kiosk.tapEach({"tab-3", "sleep_when_closed", "weekday-1", "openToday", "weekday-2", "opens-more", "closes-less",
                       "spreadHours", "lock"});
        QCOMPARE(SettingsStore::valuesInUse(DataFolder(root.path()))[hoursKey(1)], "09:15-17:45");
        QTRY_VERIFY_WITH_TIMEOUT(isDark(kiosk) && kiosk.flow().paused(), patience);
        QVERIFY(kiosk.shows("Touch to begin") && !kiosk.evaluate("visit.sounds.running").toBool());
        QVERIFY(!sleepsAt({monday, {9, 15}}) && sleepsAt({monday.addDays(1), {12, 0}}));
        QVERIFY2(!sleepsAt({QDate(1970, 1, 1), {3, 0}}) && !sleepsAt({monday.addDays(-28), {3, 0}}),
                 "The clock is wrong.");
        QVERIFY(sleepsAt({monday, {3, 0}}));

        kiosk.drag({{0.5, 0.5, 0.5, 0.5}}, 1);
        QVERIFY(kiosk.awaitButton("begin") && kiosk.step() == "attract");
        kiosk.tapEach({"begin", "toWheel"});
        kiosk.awaitButton("toGlaze");
        kiosk.flow().abandon();
        QTRY_VERIFY_WITH_TIMEOUT(sleepOf(kiosk).property("idle").toBool(), patience);
        QVERIFY2(!isDark(kiosk), "Someone came, so the museum is open whatever the clock says.");
    }

    void aHubSeesItAndIsObeyedBetweenVisits()
    {
        CannedServer hub("200 OK", json("{'commands': [], 'success': true}"));
        const QTemporaryDir root;
        const QTemporaryDir programs;
        writeFile(programs.filePath("systemctl"), "#!/bin/sh\necho \"$2\" >>\"$0.asked\"\n");
        QFile::setPermissions(programs.filePath("systemctl"), QFile::ReadOwner | QFile::ExeOwner);
        const auto restorePath = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", QFile::encodeName(programs.path())); // and nothing else, so that the real one cannot be found
        RunningKiosk kiosk(
            {.dataDir =
                 drowsy(root, {{"hub_address", hub.origin()}, {"hub_may_restart", true}, {"warning_seconds", 120}})});
        const auto order = [&](const QByteArray& commands) {
            hub.answerOnce(json("{'commands': [" + commands + "]}"));
            const qsizetype before = hub.requests().size();
            QTRY_VERIFY_WITH_TIMEOUT(hub.requests().size() > before + 1, patience);
        };
        order("'sleep_display'");
        QTRY_VERIFY_WITH_TIMEOUT(isDark(kiosk), patience);
        VERIFY_CONTAINS(hub.requests()[0], Identity::in(DataFolder(root.path())).value().id);
        order("'wake_display'");
        QVERIFY(!isDark(kiosk));

        kiosk.tap("begin");
        SettingsStore(DataFolder(root.path())).change({{"museum_name", "Renamed"}, {"hub_address", hub.origin()}});
        order("'shutdown', 'restart', 'refresh_page'");
        VERIFY_CONTAINS(hub.requests().last(), json("'current_interaction':true"));
        QVERIFY(kiosk.step() == "knead" && !QFile::exists(programs.filePath("systemctl.asked")));
        kiosk.flow().abandon();
        QTRY_VERIFY_WITH_TIMEOUT(kiosk.shows("Renamed") && QFileInfo(programs.filePath("systemctl.asked")).size() > 0,
                                 patience);
        QCOMPARE(readText(programs.filePath("systemctl.asked"), 1), "reboot\n");
    }

    void theOfficeSeesARunningKioskAndStaffSeeTheOthers()
    {
        const Shell shell;
        const QTemporaryDir root;
        QDir().mkpath(shell.path("server"));
        const std::unique_ptr<Target> target = folderTarget(shell.path("server"));
        const Identity attic{Identity::fresh().id, "Attic"};
        Counts counts(shell.path("attic.sqlite"));
        counts.claim(attic.id, attic.name);
        counts.add(QDate::currentDate(), {{"visits", "all"}});
        Office(*target).file({.kiosk = attic.id,
                              .name = attic.name,
                              .time = QDateTime::currentDateTimeUtc().addDays(-3),
                              .isRunning = true},
                             {}, counts);
        SettingsStore(DataFolder(root.path())).change({{"server", shell.path("server")}});
        const FolderLock lock{DataFolder(root.path())};
        RunningKiosk kiosk({.dataDir = root.path()});
        QTRY_COMPARE_WITH_TIMEOUT(shell.run("status --data-dir " + root.path()).code, 0, patience);

        kiosk.callStaff("Status");
        kiosk.tapEach({"tab-2", "kioskName"});
        kiosk.visible("textInput").front()->setProperty("text", "Great hall");
        kiosk.tap("confirm");
        QTRY_VERIFY_WITH_TIMEOUT(kiosk.shows("Last heard 3 d ago. It has gone quiet."), patience);
        kiosk.tapEach({"retire-0", "confirm"});
        QTRY_COMPARE_WITH_TIMEOUT(shell.run("fleet --from server").code, 0, patience);
        VERIFY_CONTAINS(shell.run("fleet --data-dir " + root.path()).out, "Great hall");
        kiosk.tap("page-Figures");
        QVERIFY(kiosk.shows("Visits: 1"));
        kiosk.tap("nextKiosk");
        QVERIFY(kiosk.shows("Great hall") && kiosk.shows("Visits: 0"));
    }
};

REGISTER_GUI_TEST(OfficePagesTest)
#include "OfficePagesTest.moc"
