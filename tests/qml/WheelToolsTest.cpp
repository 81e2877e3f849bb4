#include "formats/PotFile.h"
#include "support/Check.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"

using namespace pottery;

namespace
{

using FingerPath = std::vector<FingerPlace>;

double wobbleOf(const RunningKiosk& kiosk)
{
    return kiosk.controller().slumping()->property("wobble").toDouble();
}

void drawUpTooTall(RunningKiosk& kiosk)
{
    for (int pull = 0; pull < 3 && kiosk.pot().form.height() < 400; ++pull) {
        kiosk.settle();
        kiosk.follow(FingerPath{{60, 20}, {60, 100}, {60, 170}});
    }
    QCOMPARE(kiosk.pot().form.height(), 400);
}

} // namespace

class WheelToolsTest : public QObject
{
    Q_OBJECT

private slots:
    void theFinerToolsWorkByFinger()
    {
        RunningKiosk kiosk;
        QVERIFY(kiosk.visible("trim").isEmpty());
        kiosk.tap("moreTools");
        kiosk.follow(FingerPath{{65, 90}, {65, 120}, {65, 150}});
        QVERIFY(kiosk.controller().workpiece()->wall() < 9 && kiosk.pot().form.wallAt(0) > 9.9);

        kiosk.tapEach({"rim", "lip-flat"});
        kiosk.settle();
        const double rim = kiosk.pot().form.height() - 3;
        kiosk.follow(FingerPath{{63, rim}, {75, rim}, {88, rim - 15}});
        VERIFY_NEAR(kiosk.controller().potGeometry()->boundsMax().x(), 90, 1.5);
        QCOMPARE(kiosk.pot().form.lip, Lip::Flat);

        kiosk.tap("trim");
        kiosk.settle();
        const QPointF foot = kiosk.placeOf({40, 0.3 * rim, 0});
        for (int rub = 0; rub < 5; ++rub)
            kiosk.hold({{1, foot + QPointF(0, 0.06 * (rub % 2))}});
        QVERIFY(!kiosk.visible("shaving").isEmpty());
        kiosk.hold({});
        QVERIFY(kiosk.pot().form.footDepth > 4 && kiosk.controller().workpiece()->footDiameter() < 110);
        QTRY_VERIFY(QFile::exists(kiosk.dataDir() + "/draft.json") &&
                    readPot(kiosk.dataDir() + "/draft.json") == kiosk.pot());

        kiosk.tapEach({"undo", "undo", "undo", "undo", "moreTools"});
        QVERIFY(kiosk.pot().form == startingCylinder() && kiosk.controller().tool() == PotteryController::Tool::Hand);
    }

    void theyAllWorkByButtons()
    {
        RunningKiosk kiosk;
        kiosk.evaluate("Access.buttons = true");
        kiosk.tapEach({"rib", "wider"});
        VERIFY_NEAR(widestRadius(kiosk.pot().form.outline), 73, 0.1);
        kiosk.tapEach({"moreTools", "taller"});
        QVERIFY(kiosk.pot().form.wallAt(60) < kiosk.pot().form.wallAt(0) - 0.5);
        kiosk.tapEach({"rim", "wider", "wider", "shorter"});
        VERIFY_NEAR(length(kiosk.pot().form.turnedRim.at(11) - Point{16, -6}), 0, 1e-6);
        kiosk.tapEach({"trim", "wider"});
        QVERIFY(kiosk.pot().form.footDepth > 2 && !kiosk.visible("shaving").isEmpty());
        kiosk.tapEach({"toGlaze", "back", "hand"});
        QCOMPARE(kiosk.evaluate("visit.stage.pose.tiltGoal").toDouble(), 0);
    }

    void aRestingFingerWetsTheClayAndChangesNothing()
    {
        RunningKiosk kiosk;
        const auto* texture = kiosk.controller().property("rippleTexture").value<RippleTexture*>();
        const QByteArray dry = texture->textureData();
        kiosk.hold({{1, kiosk.placeOf({60, 80, 0})}});
        QVERIFY(texture->textureData() != dry);
        kiosk.hold({});
        QTRY_COMPARE_WITH_TIMEOUT(texture->textureData(), dry, patience);
        QVERIFY(kiosk.pot().form == startingCylinder() && !kiosk.controller().workpiece()->canUndo());
    }

    void aStrainedPotWobblesAndCollapsesOnlyIfAsked()
    {
        RunningKiosk kiosk;
        QCOMPARE(wobbleOf(kiosk), 0);
        drawUpTooTall(kiosk);
        const Form tall = kiosk.pot().form;
        kiosk.controller().advance(5);
        QVERIFY(wobbleOf(kiosk) > 0.9 && kiosk.pot().form == tall && kiosk.visible("hint").isEmpty());

        kiosk.tapEach({"moreTools", "realClay"});
        QTRY_VERIFY_WITH_TIMEOUT(kiosk.shows("Flop!"), patience);
        QTRY_VERIFY_WITH_TIMEOUT(kiosk.controller().potGeometry()->boundsMax().y() < 220, patience);
        kiosk.tap("undo");
        for (int second = 0; second < 5; ++second)
            kiosk.controller().advance(1);
        QVERIFY2(kiosk.pot().form == tall, "One Undo mends it, and it stays mended.");

        kiosk.flow().abandon();
        QVERIFY2(!kiosk.controller().slumping()->property("allowed").toBool(), "The next visitor has not asked.");
    }

    void youngChildrenAreNotOfferedIt()
    {
        RunningKiosk kiosk;
        kiosk.tapEach({"moreTools", "realClay"});
        kiosk.evaluate("Settings.usePreset('children')");
        QVERIFY(kiosk.visible("realClay").isEmpty() && !kiosk.controller().slumping()->property("allowed").toBool());
    }

    void aThumbOpensTheDomeOrElseItOpensByItself()
    {
        RunningKiosk kiosk({.start = "knead"});
        kiosk.tap("toWheel");
        auto* travel = kiosk.window()->findChild<QObject*>("travel");
        QTRY_VERIFY_WITH_TIMEOUT(travel->property("waitsForThumb").toBool(), patience);
        const double closed = travel->property("opened").toDouble();
        kiosk.hold({{1, QPointF(0.03, 0.5)}});
        QCOMPARE(travel->property("opened").toDouble(), closed);
        kiosk.hold({{2, kiosk.placeOf({0, 60, 0})}});
        QVERIFY(travel->property("opened").toDouble() > closed && travel->property("waited").toDouble() == 0);
        kiosk.hold({});
        QTRY_COMPARE_WITH_TIMEOUT(kiosk.step(), "shape", patience);
    }
};

REGISTER_GUI_TEST(WheelToolsTest)
#include "WheelToolsTest.moc"
