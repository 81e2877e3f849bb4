#include "editing/GhostPotter.h"
#include "geometry/Vectors.h"
#include "support/Check.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"

using namespace pottery;

namespace
{

GhostPotter& ghostOf(const RunningKiosk& kiosk)
{
    return *kiosk.window()->findChild<GhostPotter*>();
}

} // namespace

class CopyingTest : public QObject
{
    Q_OBJECT

private slots:
    void followingTheHintsRaisesTheLikeness()
    {
        RunningKiosk kiosk({.start = "knead"});
        for (const char* button : {"pieces", "piece-0", "copyPiece", "toWheel"})
            kiosk.tap(button);
        QTRY_COMPARE_WITH_TIMEOUT(kiosk.step(), "shape", patience);
        GhostPotter& ghost = ghostOf(kiosk);
        QVERIFY2(kiosk.pot().form == startingCylinder({}, LumpSize::Large), "A meiping needs the large lump.");
        QCOMPARE(ghost.likeness(), 0.0);

        for (int hint = 0; hint < 3; ++hint) {
            kiosk.settle();
            const Form before = kiosk.pot().form;
            const double likeness = ghost.likeness();
            const Gesture gesture = nextGesture(before, ghost.piece()->pot().form.outline, {}).value_or(Gesture{});
            kiosk.tap("showMe");
            QTRY_VERIFY_WITH_TIMEOUT(ghost.pressing(), patience);
            QCOMPARE(kiosk.visible("ghostHand").size(), 1);
            QCOMPARE(kiosk.controller().property("tool").toInt(), static_cast<int>(gesture.tool));
            QVERIFY2(kiosk.pot().form == before, "A hint only shows.");
            kiosk.drag({{kiosk.placeOf({gesture.from.across, gesture.from.height, 0}),
                         kiosk.placeOf({gesture.to.across, gesture.to.height, 0})}});
            QVERIFY(!ghost.acting());
            QVERIFY(ghost.likeness() > likeness);
        }
        QVERIFY(ghost.likeness() > 0.5);

        for (const char* button : {"toGlaze", "toKiln", "light", "skip"})
            kiosk.tap(button);
        QTRY_VERIFY_WITH_TIMEOUT(kiosk.window()->findChild<QObject*>("piece")->property("visible").toBool(), patience);
        QVERIFY(kiosk.shows("Drawn after") && kiosk.shows("Likeness"));
    }

    void theGhostThrowsUntilSomeoneTouchesTheScreen()
    {
        RunningKiosk kiosk(Options{});
        QCOMPARE(kiosk.step(), "attract");
        QTRY_VERIFY_WITH_TIMEOUT(ghostOf(kiosk).likeness() > 0.3, patience);
        QVERIFY2(!QFile::exists(kiosk.dataDir() + "/draft.json"), "The ghost's pots are nobody's draft.");
        kiosk.drag({{0.5, 0.5, 0.5, 0.5}}, 1);
        QCOMPARE(kiosk.step(), "knead");
        QVERIFY(kiosk.controller().workpiece()->isUntouched() && !ghostOf(kiosk).copying());
    }
};

REGISTER_GUI_TEST(CopyingTest)
#include "CopyingTest.moc"
