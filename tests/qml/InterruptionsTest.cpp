#include "formats/DraftFile.h"
#include "support/Check.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"

using namespace pottery;

namespace
{

QPointF placeOfButton(const RunningKiosk& kiosk, const QString& name)
{
    const QQuickItem* button = kiosk.awaitButton(name);
    return button != nullptr ? kiosk.placeOf(*button) : QPointF();
}

int openSheets(const RunningKiosk& kiosk)
{
    return static_cast<int>(
        std::ranges::count_if(kiosk.visible(), [](QQuickItem* item) { return item->property("modal").toBool(); }));
}

} // namespace

/// What a second finger, a second tap, a call for staff or a crash does to a visit.
class InterruptionsTest : public QObject
{
    Q_OBJECT

private slots:
    void aDoubleTapTakesOneStepHoweverLongItsSecondHalfIsHeld()
    {
        RunningKiosk kiosk;
        kiosk.evaluate("Access.calm = true");
        kiosk.keepPeoplesPace();
        for (const auto& [button, step] : {std::pair{"toGlaze", "glaze"},
                                           {"toKiln", "kiln"},
                                           {"back", "glaze"},
                                           {"toKiln", "kiln"},
                                           {"light", "firing"},
                                           {"skip", "admire"}}) {
            const QPointF place = placeOfButton(kiosk, button);
            kiosk.report({{0, place}});
            kiosk.report({});
            kiosk.report({{0, place}});
            QTRY_VERIFY(kiosk.flow().settled());
            kiosk.hold({});
            QCOMPARE(kiosk.step(), step);
            QCOMPARE(openSheets(kiosk), 0);
        }
    }

    void aHeldKeepPublishesNothingAfterStartingAgain_data()
    {
        QTest::addColumn<bool>("liftsBeforeConfirming");
        QTest::newRow("lifted under the question") << true;
        QTest::newRow("lifted over the new clay") << false;
    }
    void aHeldKeepPublishesNothingAfterStartingAgain()
    {
        QFETCH(const bool, liftsBeforeConfirming);
        RunningKiosk kiosk({.start = "glaze"});
        kiosk.evaluate("Access.calm = true");
        kiosk.tapEach({"toKiln", "light", "skip"});
        kiosk.hold({{1, placeOfButton(kiosk, "save")}});
        kiosk.tap("restart");
        if (liftsBeforeConfirming)
            kiosk.hold({});
        QCOMPARE(openSheets(kiosk), 1);
        kiosk.tap("confirm");
        kiosk.hold({});
        QCOMPARE(kiosk.step(), "knead");
        QCOMPARE(openSheets(kiosk), 0);
        QVERIFY(!QFile::exists(kiosk.dataDir() + "/pots"));
    }

    void aHeldGlazeDoesNotChangeAFiredPot()
    {
        RunningKiosk kiosk({.start = "glaze"});
        kiosk.tap("glaze-ding");
        kiosk.hold({{1, placeOfButton(kiosk, "glaze-jian")}});
        kiosk.tapEach({"toKiln", "light"});
        kiosk.hold({});
        QVERIFY(kiosk.pot().firing);
        QCOMPARE(kiosk.pot().decoration.glaze.id, "ding");
    }

    void aPartBegunInTheSameFrameAsTheWayOnIsKept()
    {
        RunningKiosk kiosk({.start = "handwork"});
        kiosk.evaluate("Access.calm = true");
        kiosk.tap("work-2");
        kiosk.settle();
        const QPointF onward = placeOfButton(kiosk, "handworkDone");
        const QPointF wall = kiosk.placeOf({0, 60, 0});
        kiosk.hold({{1, onward}});
        kiosk.report({{0, wall}, {1, onward}});
        kiosk.report({{1, onward}});
        kiosk.hold({});
        QCOMPARE(kiosk.step(), "glaze");
        QCOMPARE(kiosk.pot().handwork.each<Lid>().size(), 1);
        kiosk.tap("back");
        QCOMPARE(kiosk.step(), "handwork");
    }

    void aPotAndItsLanguageOutlastTheStaffScreensOwnLock()
    {
        RunningKiosk kiosk;
        kiosk.drag({{0.56, 0.5, 0.62, 0.4}});
        kiosk.tapEach({"language", "language-de"});
        const Pot mine = kiosk.pot();
        kiosk.callStaff("Status");
        kiosk.tapEach({"staffLanguage", "language-fr"});
        // As with the usual times, the lock comes after a visitor would have been given up.
        kiosk.evaluate("Settings.set('idle_seconds', 5); Settings.set('warning_seconds', 5); door.secondsToLock = 11");
        QTRY_VERIFY_WITH_TIMEOUT(!kiosk.flow().paused(), patience);
        QVERIFY(kiosk.step() == "shape" && kiosk.pot() == mine);
        QCOMPARE(kiosk.evaluate("Languages.current"), "de");
        QCOMPARE(openSheets(kiosk), 0);
        QTRY_COMPARE_WITH_TIMEOUT(kiosk.step(), "attract", patience);
    }

    void aCrashComesBackToTheStepThePieceTheLanguageAndTheAccessOptions()
    {
        const QTemporaryDir folder;
        const QTemporaryDir afterCrash;
        Pot mine;
        double likeness = 0;
        {
            RunningKiosk kiosk({.dataDir = folder.path(), .start = "knead"});
            kiosk.tapEach({"access", "calm", "low", "close", "language", "language-ar", "pieces", "piece-2",
                           "copyPiece", "toWheel", "hand"});
            kiosk.settle();
            kiosk.drag({{kiosk.placeOf({55, 60, 0}), kiosk.placeOf({75, 60, 0})}});
            kiosk.tap("toGlaze");
            mine = kiosk.pot();
            likeness = kiosk.evaluate("visit.stage.ghost.likeness").toDouble();
            const QString draft = DataFolder(folder.path()).draftPath();
            QTRY_VERIFY(QFile::exists(draft) && readDraft(draft).visit.step == "glaze");
            QVERIFY(QFile::copy(draft, DataFolder(afterCrash.path()).draftPath())); // as it is, with no orderly exit
        }
        RunningKiosk kiosk({.dataDir = afterCrash.path()});
        QCOMPARE(kiosk.flow().dialog(), VisitFlow::Dialog::Resume);
        kiosk.tap("confirm");
        QVERIFY(kiosk.step() == "glaze" && kiosk.pot() == mine);
        QCOMPARE(kiosk.evaluate("Languages.current"), "ar");
        QVERIFY(kiosk.evaluate("Access.calm && Access.low && !Access.largeText").toBool());
        QCOMPARE(kiosk.evaluate("visit.piece"), 2);
        QVERIFY(kiosk.evaluate("visit.stage.ghost.copying").toBool());
        QCOMPARE(kiosk.evaluate("visit.stage.ghost.likeness").toDouble(), likeness);
    }
};

REGISTER_GUI_TEST(InterruptionsTest)
#include "InterruptionsTest.moc"
