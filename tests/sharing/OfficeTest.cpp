#include "sharing/Office.h"
#include "sharing/Hub.h"
#include "sharing/SharedGroups.h"
#include "storage/GroupStore.h"
#include "support/Check.h"
#include "support/Refusal.h"
#include "support/Register.h"
#include "support/Servers.h"
#include "support/Site.h"

#include <random>

using namespace pottery;

namespace
{

/// Does what a kiosk does every few minutes.
void reportFrom(const Site& site, const Identity& identity, Target& target)
{
    Counts counts(site.folder.countsPath());
    counts.claim(identity.id, identity.name);
    Office office(target);
    const QList<Report> reports = office.reports();
    office.fetchCounts(reports, counts);
    const auto own = std::ranges::find(reports, identity.id, &Report::kiosk);
    office.file(
        {.kiosk = identity.id, .name = identity.name, .time = QDateTime::currentDateTimeUtc(), .isRunning = true},
        own == reports.end() ? Report() : *own, counts);
}

void checkTheOfficeWorksOn(Target& target, const QString& publicAddress)
{
    const QDate day(2027, 1, 31);
    const std::array<Site, 2> sites;
    const std::array identities{Identity::fresh(), Identity::fresh()};
    const auto visitsAt = [&](const Site& site) {
        return Counts(site.folder.countsPath()).byItem("visits", day, day.addDays(1)).value(0).second;
    };
    for (const int kiosk : {0, 1, 0, 1}) {
        reportFrom(sites.at(kiosk), identities.at(kiosk), target);
        for (const int later : {0, 1})
            Counts(sites.at(kiosk).folder.countsPath()).add(day.addDays(later), {{"visits", "all"}});
        reportFrom(sites.at(kiosk), identities.at(kiosk), target);
    }
    QCOMPARE(visitsAt(sites[1]), 8);
    Database::remove(sites[0].folder.countsPath());
    reportFrom(sites[0], identities[0], target);
    QCOMPARE(visitsAt(sites[0]), 8);
    QCOMPARE(Office(target).reports().size(), 2);

    Gallery gallery(sites[0].folder);
    SharedGroups groups(target, {}, gallery.index().database());
    const Groups all = groups.exchange({{.id = DataFolder::uniqueName()}});
    groups.publish(all);
    Http phone({}, {});
    QVERIFY(phone.ask({.url = SharedGroups::linkTo(QUrl(publicAddress), all[0].id)}).body.contains("Our pots"));
    for (const QString& path :
         QStringList{"office/status/" + identities[0].id + ".json", "office/status/", "office/groups.json"})
        QCOMPARE(phone.ask({.url = urlUnder(QUrl(publicAddress), path)}).status, 401);
}

} // namespace

class OfficeTest : public QObject
{
    Q_OBJECT

private slots:
    void countsCrossAndOnlyAGroupsPageIsPublicOnNginx()
    {
        SKIP_WITHOUT("nginx");
        const Nginx nginx;
        checkTheOfficeWorksOn(*openTarget(nginx.server()), nginx.address());
    }

    void theSameOnApache()
    {
        SKIP_WITHOUT(Apache::program);
        const Apache apache;
        checkTheOfficeWorksOn(*openTarget(apache.server()), apache.address());
    }

    void anUnfitReportIsShownAndCostsNoOther()
    {
        MemoryTarget target;
        const Site hall;
        const Identity identity{Identity::fresh().id, "Hall\x1b[2J"};
        target.files["office/status/" + Identity::fresh().id + ".json"] = "{ cut";
        target.files["office/status/..%2f.json"] = "{}";
        reportFrom(hall, identity, target);
        const QList<Report> reports = Office(target).reports();
        QCOMPARE(reports.size(), 2);
        VERIFY_CONTAINS(reports[0].problems.value(0).text, "office/status/");
        QCOMPARE(reports[1].name, "Hall[2J");
    }

    void eachThingThatNeedsAPersonIsNamed()
    {
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const Report well{
            .time = now, .isRunning = true, .freeBytes = 2'000'000'000, .problems = {{false, now, "A font"}}};
        const auto concernsIf = [&](const std::function<void(Report&)>& change) {
            Report report = well;
            change(report);
            return linesOf(reportFromJson(reportToJson(report)).concerns(now, 15)).join('|');
        };
        QCOMPARE(concernsIf([&](Report& report) { report.time = now.addSecs(-840); }), "");
        QCOMPARE(concernsIf([&](Report& report) { report.time = now.addSecs(-960); }), "It has gone quiet.");
        QCOMPARE(concernsIf([&](Report& report) { report.time = now.addYears(9); }), "Its clock is ahead of this one.");
        QCOMPARE(concernsIf([](Report& report) { report.freeBytes = 5; }), "Its disk is nearly full.");
        QCOMPARE(concernsIf([](Report& report) { report.sharingError = "No"; }), "Uploads are failing: No");
        QCOMPARE(concernsIf([](Report& report) { report.problems[0].isError = true; }), "A font");
    }

    void kiosksThatOverwriteOneAnothersGroupsComeToAgree()
    {
        MemoryTarget target;
        const Site hall;
        Gallery gallery(hall.folder);
        SharedGroups shared(target, {}, gallery.index().database());
        std::array<Groups, 3> kiosks;
        kiosks.fill({{.id = DataFolder::uniqueName()}});
        std::mt19937 random(4);
        for (int pot = 0; pot < 40; ++pot) {
            Groups& groups = kiosks.at(random() % kiosks.size());
            groups[0].pots.insert(DataFolder::uniqueName(), "123456");
            groups[0].hasEnded = groups[0].hasEnded || pot == 30;
            const auto before = target.files;
            groups = shared.exchange(groups);
            if (random() % 2 == 0)
                target.files = before;
        }
        for (const int kiosk : {0, 1, 2, 0, 1})
            kiosks.at(kiosk) = shared.exchange(kiosks.at(kiosk));
        QVERIFY(kiosks[0] == kiosks[1] && kiosks[1] == kiosks[2] && kiosks[0][0].hasEnded);
        QCOMPARE(kiosks[0][0].pots.size(), 40);
    }

    void aKioskThatMissedTheEndAddsNoStrangersAndACutFileIsMended()
    {
        MemoryTarget target;
        const Site hall;
        Gallery gallery(hall.folder);
        SharedGroups shared(target, {}, gallery.index().database());
        Groups away{{.id = DataFolder::uniqueName(), .isEverywhere = true, .pots = {{DataFolder::uniqueName(), "1"}}}};
        Groups ended = shared.exchange(away, true);
        ended[0].hasEnded = true;
        target.files["office/groups.json"].chop(9);
        shared.exchange(ended);
        away[0].pots.insert(DataFolder::uniqueName(), "2");
        QVERIFY(shared.exchange(away, true) == ended);
    }

    void aGroupsPageHasOnlyPotsThatAreOnShow()
    {
        MemoryTarget target;
        const Site hall;
        const QString id = hall.keep(1, Visibility::Waiting).record.id;
        const Group group{.id = DataFolder::uniqueName(), .pots = {{id, "123456"}}};
        for (const Visibility visibility : {Visibility::Waiting, Visibility::Shown, Visibility::Hidden}) {
            hall.set(id, visibility);
            hall.sync(target);
            Gallery gallery(hall.folder);
            SharedGroups(target, {}, gallery.index().database()).publish({group});
            QCOMPARE(target.files.value("pots/groups/" + group.id + "/index.html").contains(id.toLatin1()),
                     visibility == Visibility::Shown);
        }
    }

    void theFiguresOfAReplacedPcReachTheServer()
    {
        MemoryTarget target;
        const QDate day(2027, 1, 31);
        const Site hall;
        Counts counts(hall.folder.countsPath());
        counts.claim(Identity::fresh().id, "Old");
        counts.add(day, {{"visits", "all"}});
        reportFrom(hall, Identity::fresh(), target);
        Office(target).fileForTheUnknown(Office(target).reports(), counts);
        const Site shop;
        reportFrom(shop, Identity::fresh(), target);
        QCOMPARE(Counts(shop.folder.countsPath()).byItem("visits", day, day), (Counts::Totals{{"all", 1}}));
    }

    void aForgottenGroupEndsByEachKiosksOwnClock()
    {
        constexpr qint64 hour = 3'600'000;
        const Groups heard = withForgottenEnded({{.startedAt = 1'000'000 * hour}}, hour);
        QVERIFY(!heard[0].hasEnded && !withForgottenEnded(heard, 3 * hour)[0].hasEnded);
        QVERIFY(withForgottenEnded(heard, 4 * hour)[0].hasEnded);
    }

    void aHubIsObeyedOnlyAsFarAsStaffAllow()
    {
        const CannedServer hub("200 OK", json("{'commands': ['restart', 'sleep_display', {'a': 1}, 'set_dmx', "
                                              "'shutdown', 'wake_display'], 'definition': null, 'success': true}"));
        const HubPing ping{Identity::fresh(), true, {{"sleep", true}, {"restart", false}}};
        QCOMPARE(ping.sendTo(QUrl(hub.origin())), (QStringList{"sleep_display", "wake_display"}));
        for (const QByteArray& part :
             QByteArrayList{"POST /core/ping ", json("'current_interaction':true"), json("'restart':false"),
                            json("'uuid':'") + ping.kiosk.id.toLatin1()})
            VERIFY_CONTAINS(hub.requests()[0], part);
        const CannedServer other("404 Not Found", "<html>");
        VERIFY_CONTAINS(refusalOf([&] { std::ignore = ping.sendTo(QUrl(other.origin())); }),
                        "not an Exhibitera hub. (HTTP 404)");
    }
};

REGISTER_GUI_TEST(OfficeTest)
#include "OfficeTest.moc"
