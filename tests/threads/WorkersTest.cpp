#include "editing/GhostPotter.h"
#include "models/PotStore.h"
#include "models/Sharing.h"
#include "scene/PotMaps.h"
#include "storage/Counts.h"
#include "support/Check.h"
#include "support/FailingFlush.h"
#include "support/Glazed.h"
#include "support/Register.h"
#include "support/Scribble.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace pottery;

namespace
{

constexpr int slowThreads = 240'000;

/// A kiosk's workers, with no window.
struct Backstage {
    explicit Backstage(const QString& server = {})
    {
        if (!server.isEmpty())
            settings.set("server", server);
    }

    QTemporaryDir root;
    DataFolder folder{root.path()};
    Problems problems;
    Settings settings{folder, problems};
    GalleryShelf gallery{folder, problems};
    Sharing sharing{folder, settings, gallery, problems};
};

} // namespace

/// Each background thread, while the UI thread does what could race with it. These also run under ThreadSanitizer.
class WorkersTest : public QObject
{
    Q_OBJECT

private slots:
    void aWorkerGoesOnInOrderAfterAnythingIsThrown()
    {
        QStringList heard;
        const auto hear = [&](const std::exception_ptr& thrown) { heard << messageOf(thrown).text(); };
        Worker worker;
        worker.run([] { throw std::length_error("too long"); }, hear);
        worker.run([] { throw 7; }, hear);
        worker.run([&] { worker.reply([&] { heard << "done"; }); }, hear);
        QTRY_COMPARE(heard.size(), 3);
        QVERIFY(heard[0].contains("too long") && heard[2] == "done");
    }

    void potsAreKeptSortedAndSharedWhileTheGalleryIsTended()
    {
        const QTemporaryDir server;
        Backstage hall(server.path());
        Workpiece workpiece;
        const QSignalSpy kept(&hall.gallery, &GalleryShelf::kept);
        QTimer staff;
        staff.callOnTimeout([&] {
            hall.gallery.tend(30);
            hall.settings.set("museum_name", QString::number(kept.size()));
            hall.sharing.test();
        });
        staff.start(150);
        for (const auto visibility : {GalleryShelf::Visibility::Shown, GalleryShelf::Visibility::Hidden})
            hall.gallery.keep(&workpiece, visibility);
        QTRY_COMPARE_WITH_TIMEOUT(kept.size(), 2, slowThreads);
        QCOMPARE(
            hall.gallery.setVisibility({hall.gallery.find(kept[0][1].toString())}, GalleryShelf::Visibility::Featured),
            "");

        Backstage shop(server.path());
        const auto hasCome = [&] {
            shop.sharing.syncNow();
            return shop.gallery.count(GalleryShelf::Visibility::Featured) == 1;
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasCome(), slowThreads);
        QCOMPARE(hall.problems.lines("en") + shop.problems.lines("en"), QStringList());
    }

    void theUiThreadDoesNotWaitForAGalleryThatIsStuck()
    {
        std::atomic<bool> isStuck = false;
        std::atomic<bool> isFreed = false;
        const FailingFlush deadDisk([&, ui = std::this_thread::get_id()](bool) {
            for (const QDeadlineTimer end(20'000); std::this_thread::get_id() != ui && !isFreed; QThread::msleep(5)) {
                isStuck = true;
                isFreed = isFreed || end.hasExpired();
            }
            return 0;
        });
        const QTemporaryDir root;
        const DataFolder folder(root.path());
        Gallery(folder).keep({.form = startingCylinder()}, {}, Visibility::Shown,
                             QDateTime::currentDateTime().addDays(-10).toMSecsSinceEpoch());
        Problems problems;
        GalleryShelf gallery(folder, problems);
        Counts(folder.countsPath()).markOpen(QDate::currentDate().addDays(-3));
        gallery.tend(1); // so that it rewrites the pot's file
        QTRY_VERIFY_WITH_TIMEOUT(isStuck, slowThreads);
        gallery.tend(0);
        QCOMPARE(gallery.count(GalleryShelf::Visibility::Shown), 1);
        QVERIFY(!isFreed.exchange(true));
    }

    void mapsAndDraftsFollowAPotThatKeepsChanging()
    {
        const QTemporaryDir root;
        Workpiece workpiece;
        VisitFlow flow;
        PotStore store;
        store.setProperty("folder", root.path());
        store.setProperty("flow", QVariant::fromValue(&flow));
        store.setProperty("workpiece", QVariant::fromValue(&workpiece));
        store.resume();
        flow.begin("glaze", VisitFlow::FirstPot::Missing, false);
        PotMaps maps;
        maps.setProperty("workpiece", QVariant::fromValue(&workpiece));
        maps.setProperty("firedSize", 512);
        const auto isReady = [&] {
            maps.refresh();
            return maps.ready();
        };
        workpiece.setPot({.form = startingCylinder(), .decoration = {.marks = scribbles(1500)}});
        for (const char* glaze : {"ge", "jun", "ding"}) {
            workpiece.decorator()->setGlaze(shipped(glaze));
            maps.refresh();
            QTest::qWait(20);
        }
        QTRY_VERIFY_WITH_TIMEOUT(isReady(), slowThreads);
        workpiece.edit([&](PotHistory&) { workpiece.decorator()->painting().encircle({65, 70}); });
        maps.refresh();
        workpiece.setFiring(Workpiece::Firing::Reduction);
        Backstage hall;
        const QSignalSpy kept(&hall.gallery, &GalleryShelf::kept);
        hall.gallery.keep(&workpiece, GalleryShelf::Visibility::Shown); // it shares the paint cache with the maps
        QTRY_VERIFY_WITH_TIMEOUT(isReady() && kept.size() == 1, slowThreads);
        const QString draft = DataFolder(root.path()).draftPath();
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(draft) && readDraft(draft).pot == workpiece.pot(), slowThreads);
    }

    void theGhostThrowsTheLastPieceThatItWasGiven()
    {
        Workpiece workpiece;
        GhostPotter ghost;
        ghost.setWorkpiece(&workpiece);
        ghost.setThrowing(true);
        const QSignalSpy thrown(&ghost, &GhostPotter::thrown);
        for (const char* form : {"meiping", "gu", "tea-bowl"}) {
            ghost.copy(sampleOf(shipped("ding"), form));
            ghost.advance(0.1);
        }
        const auto isThrown = [&] {
            for (int frame = 0; frame < 20; ++frame)
                ghost.advance(0.2);
            return !thrown.isEmpty();
        };
        QTRY_VERIFY_WITH_TIMEOUT(isThrown(), slowThreads);
        QVERIFY(ghost.likeness() > 0.7);
    }
};

REGISTER_GUI_TEST(WorkersTest)
#include "WorkersTest.moc"
