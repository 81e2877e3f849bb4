#include "storage/Gallery.h"
#include "formats/PotFile.h"
#include "support/Check.h"
#include "support/FailingFlush.h"
#include "support/Refusal.h"
#include "support/Register.h"

#include <QTemporaryDir>

using namespace pottery;

namespace
{

Pot numbered(std::uint32_t number)
{
    return {.form = startingCylinder(), .seed = number};
}

QList<std::uint32_t> seedsOn(Gallery& gallery, Visibility shelf = Visibility::Shown)
{
    QList<std::uint32_t> seeds;
    for (const Gallery::Entry& entry : gallery.index().page(shelf, 0, 100))
        seeds.append(gallery.open(entry.path).pot.seed);
    if (seeds.size() != gallery.index().count(shelf))
        seeds.append(999);
    return seeds;
}

} // namespace

class GalleryTest : public QObject
{
    Q_OBJECT

private slots:
    void anIndexWithOtherColumnsCountsAsDamaged()
    {
        const QTemporaryDir root;
        const DataFolder folder(root.path());
        Database(folder.indexPath(), {}).run("CREATE TABLE pots (path TEXT PRIMARY KEY, folder TEXT)");
        QVERIFY_THROWS_EXCEPTION(DamagedDatabase, Gallery{folder});
    }

    void theLastKeptIsFirstWhateverTheClockSays()
    {
        const QTemporaryDir root;
        Gallery gallery{DataFolder(root.filePath("new/data"))};
        QSet<QString> codes;
        for (std::uint32_t number = 0; const qint64 now : {1800000000000LL, 0LL, 0LL, -5LL})
            codes << gallery.keep(numbered(number++), "png", Visibility::Shown, now).record.code;
        QCOMPARE(seedsOn(gallery), (QList<std::uint32_t>{3, 2, 1, 0}));
        QCOMPARE(codes.size(), 4);
        QCOMPARE(codes.begin()->size(), 6);
    }

    void aLostIndexIsRebuiltWithCodesOrderAndVisibility()
    {
        const QTemporaryDir root;
        const DataFolder folder(root.path());
        QList<Gallery::Entry> entries;
        {
            Gallery gallery(folder);
            for (std::uint32_t number = 0; number < 4; ++number)
                entries << gallery.keep(numbered(number), "png", Visibility::Shown, 0);
            gallery.setVisibility(entries[1].path, Visibility::Hidden, 7);
            gallery.setVisibility(entries[2].path, Visibility::Featured, 7);
        }
        Database::remove(folder.indexPath());
        Gallery gallery(folder);
        QVERIFY2(gallery.keep(numbered(4), {}, Visibility::Waiting, 0).record.code.size() > 6,
                 "It may not know every code.");
        QCOMPARE(linesOf(gallery.reconcile()), QStringList());
        QCOMPARE(seedsOn(gallery), (QList<std::uint32_t>{3, 2, 0}));
        QCOMPARE(seedsOn(gallery, Visibility::Hidden), QList<std::uint32_t>{1});
        QCOMPARE(gallery.index().withCode(entries[1].record.code).value_or(Gallery::Entry{}).path, entries[1].path);
        QCOMPARE(gallery.open(entries[1].path).thumbnail, "png");
    }

    void filesThatComeAndGoByHandAreNoticed()
    {
        const QTemporaryDir root;
        Gallery gallery{DataFolder(root.path())};
        const Gallery::Entry kept = gallery.keep(numbered(1), {}, Visibility::Shown, 0);
        gallery.reconcile();
        QTest::qSleep(20); // longer than a tick of the file system's clock
        QVERIFY(QDir(root.path()).mkpath("pots/a/b") && QFile::remove(gallery.fileOf(kept.path)));
        writePot(root.filePath("pots/a/b/碗.JSON"), numbered(2));
        gallery.reconcile();
        QCOMPARE(seedsOn(gallery), QList<std::uint32_t>{2});
        QVERIFY(QDir(root.filePath("pots/a")).removeRecursively());
        gallery.reconcile();
        QCOMPARE(seedsOn(gallery), QList<std::uint32_t>{});
    }

    void aChangeThatAPowerCutKeptFromTheIndexIsFound()
    {
        const QTemporaryDir folder;
        Gallery gallery(DataFolder(folder.path()));
        Gallery::Entry kept = gallery.keep(numbered(1), {}, Visibility::Shown, 0);
        gallery.reconcile();
        QTest::qSleep(20); // a folder's time has a grain
        kept.record.visibility = Visibility::Hidden;
        ++kept.record.revision;
        rewriteRecord(gallery.fileOf(kept.path), kept.record);
        gallery.reconcile();
        QCOMPARE(gallery.index().count(Visibility::Shown), 0);
        QCOMPARE(gallery.index().count(Visibility::Hidden), 1);
    }

    void aDamagedFileIsSetAsideWhole()
    {
        const QTemporaryDir root;
        Gallery gallery{DataFolder(root.path())};
        gallery.keep(numbered(1), {}, Visibility::Shown, 0);
        const QString path = gallery.keep(numbered(2), {}, Visibility::Shown, 0).path;
        writeFile(gallery.fileOf(path), "{ cut");
        VERIFY_CONTAINS(refusalOf([&] { gallery.open(path); }), "It was moved to");
        QCOMPARE(seedsOn(gallery), QList<std::uint32_t>{1});
        QCOMPARE(readText(QDir(root.filePath("damaged")).entryInfoList(QDir::Files).value(0).filePath(), 1), "{ cut");
    }

    void aClockThatWasAheadDatesNoOtherPot()
    {
        const QTemporaryDir root;
        Gallery gallery{DataFolder(root.path())};
        const QDateTime now = QDate(2026, 6, 1).startOfDay();
        QList<Gallery::Entry> entries;
        for (std::uint32_t number = 0; const int yearsAhead : {0, 100, 100, 0, 0})
            entries << gallery.keep(numbered(number++), {}, Visibility::Shown,
                                    now.addYears(yearsAhead).toMSecsSinceEpoch());
        gallery.setVisibility(entries[0].path, Visibility::Featured, now.toMSecsSinceEpoch());
        for (const int index : {0, 3, 4}) {
            const GalleryRecord stored = gallery.open(entries[index].path).record.value_or(GalleryRecord{});
            QCOMPARE(QDateTime::fromMSecsSinceEpoch(stored.keptAt).date(), now.date());
            QCOMPARE(QDateTime::fromMSecsSinceEpoch(stored.changedAt).date(), now.date());
        }
        const QList<int> order{4, 3, 0, 2, 1};
        for (int first = 0; first <= 5; ++first) {
            const auto page = gallery.index().page(Visibility::Shown, first, 2, now.toMSecsSinceEpoch());
            QCOMPARE(page.size(), std::min(2, 5 - first));
            for (int i = 0; i < page.size(); ++i)
                QCOMPARE(page[i].path, entries[order[first + i]].path);
        }
    }

    void aPotThatWouldNotOpenGetsNoCode()
    {
        const QTemporaryDir root;
        Gallery gallery{DataFolder(root.path())};
        Pot pot = numbered(1);
        pot.form.wall = 0;
        VERIFY_CONTAINS(refusalOf([&] { gallery.keep(pot, {}, Visibility::Shown, 0); }), "wall_mm must be");
        QCOMPARE(gallery.index().count(Visibility::Shown), 0);
    }

    void aPotIsKeptOnlyOnceTheDiskHasIt()
    {
        for (int failing = 0;; ++failing) { // each flush in turn: two new folders, the file, and its name
            const QTemporaryDir root;
            Gallery gallery{DataFolder(root.path())};
            int flushes = 0;
            const FailingFlush disk([&](bool) { return flushes++ == failing ? EIO : 0; });
            const QString refusal = refusalOf([&] { gallery.keep(numbered(1), {}, Visibility::Shown, 0); });
            if (failing == 4) {
                QCOMPARE(seedsOn(gallery), QList<std::uint32_t>{1});
                return;
            }
            VERIFY_CONTAINS(refusal, "cannot be written (Input/output error)");
            gallery.reconcile();
            QCOMPARE(gallery.index().count(Visibility::Shown), 0);
        }
    }

    void aFailedFlushKeepsTheOldFileButAnUnsupportedOneIsNoFault()
    {
        const QTemporaryDir root;
        const QString path = root.filePath("file");
        writeFile(path, "old");
        {
            const FailingFlush disk([](bool) { return ENOSPC; });
            VERIFY_CONTAINS(refusalOf([&] { writeFile(path, "new"); }), "No space left");
            VERIFY_CONTAINS(refusalOf([&] { copyFile(path, root.filePath("copy")); }), "No space left");
        }
        QCOMPARE(readText(path, 1), "old");
        QCOMPARE(QDir(root.path()).entryList(QDir::Files), QStringList{"file"});
        const FailingFlush share([](bool) { return EINVAL; });
        writeFile(path, "new");
        QCOMPARE(readText(path, 1), "new");
    }
};

REGISTER_TEST(GalleryTest)
#include "GalleryTest.moc"
