#include "sharing/Sync.h"
#include "formats/PotFile.h"
#include "storage/Backup.h"
#include "support/Check.h"
#include "support/Glazed.h"
#include "support/Refusal.h"
#include "support/Register.h"
#include "support/Servers.h"
#include "support/Site.h"

#include <random>

using namespace pottery;

namespace
{

/// As another kiosk would, but without the keepsakes.
QString offer(MemoryTarget& target, const QByteArray& file, int chapter = 0)
{
    QString id = potIdFrom(file);
    target.files[folderOf(id) + "/pot.json"] = file;
    target.files[ChangeLog::pathOf({id}, chapter)] = "\n";
    return id;
}

void checkTwoKiosksShare(Target& target)
{
    const Site hall;
    const Site shop;
    const GalleryRecord kept = hall.keep(1, Visibility::Waiting).record;
    QVERIFY(hall.sync(target).isInStep() && shop.sync(target).isInStep());
    QVERIFY(hasPage(target, kept.id));
    QVERIFY(!shop.find(kept.id));

    hall.set(kept.id, Visibility::Featured);
    hall.sync(target);
    QVERIFY(shop.sync(target).hasNews);
    const Gallery::Entry copy = shop.find(kept.id).value();
    QCOMPARE(copy.record.visibility, Visibility::Featured);
    QCOMPARE(copy.record.code, kept.code);
    QCOMPARE(copy.record.keptAt, kept.keptAt);
    QCOMPARE(Gallery(shop.folder).open(copy.path).pot.seed, 1U);

    shop.set(kept.id, Visibility::Hidden);
    shop.sync(target);
    QVERIFY(target.list(folderOf(kept.id)).isEmpty());
    QVERIFY(hall.sync(target).isInStep());
    QCOMPARE(hall.visibilityOf(kept.id), Visibility::Hidden);
    QCOMPARE(target.list("changes/0").size(), 3);
}

} // namespace

class SyncTest : public QObject
{
    Q_OBJECT

private slots:
    void twoKiosksShareAFolder()
    {
        const QTemporaryDir folder;
        checkTwoKiosksShare(*openTarget({addressFrom(folder.path())}));
    }

    void twoKiosksShareWebDav()
    {
        SKIP_WITHOUT("nginx");
        const Nginx nginx;
        checkTwoKiosksShare(*openTarget(nginx.server()));
    }

    void twoKiosksShareApache()
    {
        SKIP_WITHOUT(Apache::program);
        const Apache apache;
        checkTwoKiosksShare(*openTarget(apache.server()));
        QCOMPARE(FileTask().filesAt(apache.files() + "/pots"), QStringList());
    }

    void twoKiosksShareS3()
    {
        SKIP_WITHOUT("weed");
        const SeaweedFs weed;
        checkTwoKiosksShare(*openTarget(weed.server()));
    }

    void troubleLosesNoPotAndDoublesNone()
    {
        SKIP_WITHOUT("nginx");
        Nginx nginx;
        const Site hall;
        const Site shop;
        const auto target = openTarget(nginx.server());
        const QString first = shop.keep(1).record.id;
        shop.sync(*target);
        const QString id = hall.keep(2).record.id;
        const auto fails = [&](const Server& server) {
            const Sync::Outcome outcome = hall.sync(*openTarget(server));
            return !outcome.error.isEmpty() && outcome.outbox == 1 && !outcome.error.text().contains(testSecret);
        };
        QVERIFY(fails({nginx.server().address, testUser, "wrong"}));
        for (const int status : {500, 507}) {
            nginx.failWith(status);
            QVERIFY(fails(nginx.server()));
        }
        QVERIFY2(hall.find(first), "a server that takes nothing still gives");
        nginx.failWith(0);
        nginx.freeze(true);
        QVERIFY(fails({nginx.server().address, testUser, testSecret, std::chrono::seconds(1)}));
        nginx.freeze(false);
        QVERIFY(hall.sync(*target).isInStep() && shop.sync(*target).isInStep());
        QVERIFY(hasPage(*target, id));
        QCOMPARE(shop.shown(), 2);
        QCOMPARE(target->list("changes/0").size(), 2);
    }

    void aBreakAtAnyMomentExposesNoHalfOfAPot()
    {
        MemoryTarget target;
        const Site hall;
        const Site shop;
        const QString id = hall.keep(1).record.id;
        QMap<QString, int> visits;
        target.aroundChange = [&](const QString& path) {
            if (const int visit = ++visits[path]; visit == 1 || visit == 3) // once before it lands, and once after
                throw ServerTrouble("cut off");
        };
        int breaks = 0;
        while (!hall.sync(target).isInStep()) {
            QVERIFY(++breaks < 30);
            shop.sync(target);
            QVERIFY(hasPage(target, id) || (!target.get(folderOf(id) + "/index.html", 1) && shop.shown() == 0));
        }
        QVERIFY(breaks >= 14);
        shop.sync(target);
        QCOMPARE(shop.shown(), 1);
        QCOMPARE(target.list("changes/0").size(), 1);
    }

    void kiosksThatDecideApartComeToAgree()
    {
        MemoryTarget target;
        const std::array<Site, 3> sites;
        const QString id = sites[0].keep(1).record.id;
        const auto syncAll = [&] {
            for (const Site& site : sites)
                site.sync(target);
        };
        syncAll();
        sites[0].set(id, Visibility::Featured);
        sites[0].set(id, Visibility::Shown);
        sites[1].set(id, Visibility::Hidden);
        syncAll();
        syncAll();
        QCOMPARE(sites[0].visibilityOf(id), Visibility::Hidden);

        std::mt19937 random(3);
        for (int bout = 0; bout < 6; ++bout) {
            for (int step = 0; step < 5; ++step) {
                const Site& site = sites.at(random() % sites.size());
                if (random() % 3 == 0)
                    site.sync(target);
                else
                    site.set(id, static_cast<Visibility>(random() % visibilityNames.size()));
            }
            syncAll();
            syncAll();
            for (const Site& site : sites)
                QCOMPARE(site.visibilityOf(id), sites[0].visibilityOf(id));
            QCOMPARE(hasPage(target, id), sites[0].visibilityOf(id) <= Visibility::Waiting);
        }
    }

    void anUploadNeitherRevivesNorOverwritesAKiosksPot()
    {
        MemoryTarget target;
        const Site hall;
        const GalleryRecord kept = hall.keep(1).record;
        hall.sync(target);
        SharedGallery shared(target, {});
        const QString edited = shared.upload({.form = startingCylinder(), .seed = 2}, kept);
        QCOMPARE(shared.fetch(edited).value_or(KeptPot{}).pot.seed, 2U);
        QCOMPARE(shared.fetch(kept.id).value_or(KeptPot{}).pot.seed, 1U);
        hall.set(kept.id, Visibility::Deleted);
        hall.sync(target);
        VERIFY_CONTAINS(refusalOf([&] { shared.upload({.form = startingCylinder(), .seed = 1}, kept); }), "or deleted");
        QVERIFY(!hasPage(target, kept.id));
    }

    void aPotThatWasErasedOfflineStillLeavesTheServer()
    {
        MemoryTarget target;
        const Site hall;
        const Gallery::Entry entry = hall.keep(1);
        hall.sync(target);
        hall.set(entry.record.id, Visibility::Deleted);
        Gallery(hall.folder).erase(entry.path);
        QVERIFY(hall.sync(target).isInStep());
        QVERIFY(!hasPage(target, entry.record.id) && !hall.find(entry.record.id));
    }

    void aLostIndexOrALostServerIsMadeGood()
    {
        MemoryTarget target;
        const Site hall;
        const QString sent = hall.keep(1).record.id;
        hall.sync(target);
        const auto serversBackup = target.files;
        const QString unsent = hall.keep(2).record.id;
        Database::remove(hall.folder.indexPath());
        QVERIFY(!hall.sync(target).isInStep());
        Gallery(hall.folder).reconcile();
        target.aroundChange = [&](const QString& path) { QVERIFY(path.contains(unsent)); };
        QVERIFY(hall.sync(target).isInStep());
        QCOMPARE(hall.shown(), 2);

        target.files = serversBackup;
        QVERIFY(hall.sync(target).isInStep() && hasPage(target, unsent));
        MemoryTarget another;
        VERIFY_CONTAINS(hall.sync(another).error.text(),
                        "The shared gallery is gone"); // as when a share is not mounted
        QVERIFY(another.files.isEmpty());
        QVERIFY(hall.sync(another, "another").isInStep() && hasPage(another, sent) && hasPage(another, unsent));
    }

    void aDamagedPotIsFetchedAgain()
    {
        MemoryTarget target;
        const Site hall;
        const auto damage = [&](const Gallery::Entry& entry) {
            Gallery gallery(hall.folder);
            writeFile(gallery.fileOf(entry.path), "{ cut");
            VERIFY_CONTAINS(refusalOf([&] { gallery.open(entry.path); }), "It was moved to");
        };
        const std::array entries{hall.keep(1), hall.keep(2, Visibility::Waiting), hall.keep(3)};
        QVERIFY(hall.sync(target).isInStep());
        hall.set(entries[2].record.id, Visibility::Hidden);
        std::ranges::for_each(entries, damage);
        const Sync::Outcome outcome = hall.sync(target);
        QVERIFY(outcome.isInStep() && outcome.hasNews);
        for (const int index : {0, 1}) {
            const Gallery::Entry back = hall.find(entries.at(index).record.id).value_or(Gallery::Entry{});
            QCOMPARE(back.record.code, entries.at(index).record.code);
            QCOMPARE(back.record.visibility, entries.at(index).record.visibility);
            QCOMPARE(Gallery(hall.folder).open(back.path).pot.seed, index + 1U);
        }
        QVERIFY2(!hall.find(entries[2].record.id) && !hasPage(target, entries[2].record.id), "It was hidden first.");

        Gallery gallery(hall.folder);
        writeFile(gallery.fileOf(entries[0].path), "{ cut");
        const QString refusal = refusalOf([&] { hall.set(entries[0].record.id, Visibility::Deleted); });
        VERIFY_CONTAINS(refusal, "It was moved to");
        QFile::remove(gallery.fileOf(entries[1].path)); // as a technician may, to free some room
        gallery.index().forget(QFileInfo(entries[1].path).path());
        QVERIFY(hall.sync(target).isInStep());
        QVERIFY(!hall.find(entries[0].record.id) && !hasPage(target, entries[0].record.id));
        QVERIFY(!hall.find(entries[1].record.id));
    }

    void anOldBackupDoesNotBringBackAHiddenPot()
    {
        MemoryTarget target;
        const Site hall;
        const Site shop;
        const QTemporaryDir stick;
        const QString id = hall.keep(1).record.id;
        writeSecret(hall.folder, testSecret);
        FileTask task;
        backUp(hall.folder, stick.path(), task);
        for (const QString& file : task.filesAt(task.made))
            QVERIFY(!readBytes(file, 1).contains(testSecret.toUtf8()));
        hall.set(id, Visibility::Hidden);
        hall.sync(target);
        shop.sync(target);
        restore(shop.folder, task.made, task);
        Gallery(shop.folder).reconcile();
        QVERIFY(shop.sync(target).isInStep());
        QCOMPARE(shop.visibilityOf(id), Visibility::Hidden);
        QVERIFY(!hasPage(target, id));
    }

    void whatComesDownIsCheckedAndStaysInItsPlace()
    {
        MemoryTarget target;
        const Site hall;
        const Pot pot{.form = startingCylinder()};
        offer(target, "{");
        offer(target, QByteArray(100'000, '['));
        offer(target, potToJson(pot).replace(json("'version':1"), json("'version':99")));
        offer(target, keptPotToJson(pot, {.id = "../../escape"}, {}));
        const QString id =
            offer(target, keptPotToJson(pot, {.code = "../x", .keptAt = qint64{1} << 49}, "not a picture"));
        const Sync::Outcome outcome = hall.sync(target);
        QVERIFY(outcome.isInStep());
        QCOMPARE(outcome.refusals.size(), 4);
        QVERIFY(hall.sync(target).refusals.isEmpty());

        const Gallery::Entry entry = hall.find(id).value();
        QVERIFY(!entry.path.contains(id));
        QCOMPARE(entry.record.code.size(), 6);
        QVERIFY(entry.record.keptAt <= QDateTime::currentMSecsSinceEpoch());
        QVERIFY(!QImage::fromData(Gallery(hall.folder).open(entry.path).thumbnail).isNull());
        QCOMPARE(FileTask().filesAt(hall.root.path(), {"*.json"}).size(), 1);
    }

    void aRoutineRoundAsksLittleOfAHundredThousandPots()
    {
        constexpr int chapters = 1000;
        MemoryTarget target;
        for (int i = 0; i < chapters * ChangeLog::chapterSize; ++i)
            target
                .files[ChangeLog::pathOf({QString::number(i).rightJustified(32, '0'), 1, Visibility::Hidden}, i / 100)];
        const Site hall;
        {
            Gallery gallery(hall.folder); // as if it had read all but the last chapter
            SyncQueues(gallery.index().database())
                .hear({}, {SharedGallery(target, {}).establish() + " at server", chapters - 1, 100});
        }
        ChangeLog(target).volume(9); // another kiosk is the one to bind the volume that closes below
        target.requests = target.namesListed = 0;
        QVERIFY(hall.sync(target).isInStep());
        QCOMPARE(target.requests, 3);
        QCOMPARE(target.namesListed, 100);

        offer(target, potToJson({.form = startingCylinder()}), chapters);
        hall.keep(1);
        QVERIFY(hall.sync(target).isInStep());
        QCOMPARE(hall.shown(), 2);
        ChangeLog(target).append({potIdFrom("with no bookmark")});
        QVERIFY(target.requests < 50 && target.namesListed < 2000);
    }

    void pausesGrowToALimit()
    {
        QCOMPARE(pauseAfter(1).count(), 5);
        QCOMPARE(pauseAfter(3).count(), 20);
        QCOMPARE(pauseAfter(7 * 24 * 12).count(), 300);
    }
};

REGISTER_GUI_TEST(SyncTest)
#include "SyncTest.moc"
