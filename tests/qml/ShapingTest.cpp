#include "support/Check.h"
#include "support/Pots.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"

#include <QSignalSpy>

using namespace pottery;

namespace
{

QLineF pull(const RunningKiosk& kiosk, Vec3 from, Vec3 to)
{
    return {kiosk.placeOf(from), kiosk.placeOf(to)};
}

double bellyOf(const RunningKiosk& kiosk)
{
    return radiusAt(kiosk.pot().form.outline, 80);
}

} // namespace

class ShapingTest : public QObject
{
    Q_OBJECT

private slots:
    void twoHandsWidenOnceAndEachHasAMark()
    {
        RunningKiosk kiosk;
        VERIFY_NEAR(kiosk.placeOf({0, 75, 0}).x(), 0.5, 1e-3);
        kiosk.hold({{1, kiosk.placeOf({-65, 80, 0})}, {2, kiosk.placeOf({65, 80, 0})}});
        kiosk.hold({{1, kiosk.placeOf({-95, 80, 0})}, {2, kiosk.placeOf({95, 80, 0})}});
        QCOMPARE(kiosk.visible("fingerMark").size(), 2);
        kiosk.hold({});
        QCOMPARE(kiosk.visible("fingerMark").size(), 0);
        VERIFY_NEAR(bellyOf(kiosk), 95, 0.5);
        VERIFY_NEAR(kiosk.controller().potGeometry()->boundsMax().x(), 95, 0.5);

        kiosk.tap("undo");
        QCOMPARE(bellyOf(kiosk), 65);
        kiosk.tap("redo");
        VERIFY_NEAR(bellyOf(kiosk), 95, 0.5);
    }

    void tenFingersWorkAndMoreDoNoHarm()
    {
        RunningKiosk kiosk;
        kiosk.tap("fingertip");
        QList<QLineF> lines;
        for (int i = 0; i < 12; ++i) {
            const double side = i % 2 == 0 ? 1 : -1;
            const double height = 20 + 10 * i;
            lines.append(pull(kiosk, {65 * side, height, 0}, {75 * side, height, 0}));
        }
        kiosk.drag(lines);
        for (int i = 0; i < 10; ++i)
            VERIFY_NEAR(radiusAt(kiosk.pot().form.outline, 22 + 10 * i), 76, 2.5);
        VERIFY_NEAR(radiusAt(kiosk.pot().form.outline, 138), 65, 0.5);
        QVERIFY(!kiosk.controller().holding());
    }

    void theMouseIsOneFinger()
    {
        const RunningKiosk kiosk;
        const auto pixel = [&](Vec3 place) {
            const QPointF share = kiosk.placeOf(place);
            return QPointF(share.x() * kiosk.window()->width(), share.y() * kiosk.window()->height()).toPoint();
        };
        QTest::mousePress(kiosk.window(), Qt::LeftButton, {}, pixel({65, 80, 0}));
        QTest::mouseMove(kiosk.window(), pixel({40, 80, 0}));
        QTest::mouseRelease(kiosk.window(), Qt::LeftButton, {}, pixel({40, 80, 0}));
        VERIFY_NEAR(bellyOf(kiosk), 40, 1);
        QVERIFY(!kiosk.controller().holding());
    }

    void geometryIsRebuiltAtMostOnceAFrame()
    {
        RunningKiosk kiosk;
        const QSignalSpy rebuilds(kiosk.controller().potGeometry(), &MeshGeometry::meshChanged);
        kiosk.waitFrames(3);
        QCOMPARE(rebuilds.size(), 0);
        QObject finger;
        for (int i = 0; i < 40; ++i) {
            finger.setProperty("x", 0.55 * kiosk.window()->width() + i);
            finger.setProperty("y", 0.5 * kiosk.window()->height());
            kiosk.controller().touch({&finger});
        }
        QCOMPARE(rebuilds.size(), 0);
        kiosk.waitFrames(3);
        QCOMPARE(rebuilds.size(), 1);
    }

    void cameraReframesBetweenStrokesOnly()
    {
        RunningKiosk kiosk;
        const QPointF rim = kiosk.placeOf({0, 150, 0});
        kiosk.hold({{1, {0.5, 0.5}}});
        kiosk.hold({{1, {0.5, 0.25}}});
        kiosk.waitFrames(5);
        QVERIFY(kiosk.pot().form.height() > 220);
        QCOMPARE(kiosk.placeOf({0, 150, 0}), rim);
        kiosk.hold({});
        kiosk.settle();
        QVERIFY(kiosk.placeOf({0, 150, 0}).y() > rim.y() + 0.1);
    }

    void aCancelStopsShapingAndTheScreenStillWorks()
    {
        RunningKiosk kiosk;
        kiosk.hold({{1, kiosk.placeOf({65, 80, 0})}});
        kiosk.hold({{1, kiosk.placeOf({85, 80, 0})}});
        kiosk.cancelTouches();
        QVERIFY(!kiosk.controller().holding());
        VERIFY_NEAR(bellyOf(kiosk), 85, 0.5);
        kiosk.tap("undo");
        QCOMPARE(bellyOf(kiosk), 65);
        kiosk.settle();
        kiosk.drag({pull(kiosk, {65, 80, 0}, {50, 80, 0})});
        VERIFY_NEAR(bellyOf(kiosk), 50, 0.5);
    }

    void aLostReleaseBlocksNothing()
    {
        RunningKiosk kiosk;
        kiosk.hold({{1, kiosk.placeOf({65, 80, 0})}});
        kiosk.hold({{1, kiosk.placeOf({85, 80, 0})}}); // and it is never lifted
        kiosk.drag({pull(kiosk, {-85, 80, 0}, {-100, 80, 0})});
        VERIFY_NEAR(bellyOf(kiosk), 100, 0.5);
        kiosk.controller().advance(Contacts::stuckAfter);
        QVERIFY(!kiosk.controller().holding());
        kiosk.tap("toGlaze");
        QCOMPARE(kiosk.step(), "glaze");
        kiosk.hold({});
    }

    /// As sway 1.7 has it when the screen calls a contact a palm.
    void aFingerThatIsGivenALostContactsIdStartsAfresh()
    {
        RunningKiosk kiosk;
        const QPointF onward = kiosk.placeOf(*kiosk.visible("toGlaze").front());
        const auto pullBesideAPalm = [&](bool isReleaseLost) {
            kiosk.hold({{1, {0.55, 0.5}}});
            kiosk.hold({{1, {0.57, 0.5}}, {2, {0.45, 0.65}}});
            if (isReleaseLost)
                kiosk.loseRelease(2);
            else
                kiosk.hold({{1, {0.57, 0.5}}});
            kiosk.hold({{1, {0.57, 0.5}}, {2, {0.48, 0.35}}});
            kiosk.hold({{1, {0.6, 0.5}}, {2, {0.48, 0.35}}});
            kiosk.hold({});
            Form form = kiosk.pot().form;
            kiosk.tap("undo");
            kiosk.settle();
            return form;
        };
        kiosk.settle();
        const Form expected = pullBesideAPalm(false);
        QVERIFY(widestRadius(expected.outline) > 75);
        kiosk.hold({{1, onward}});
        kiosk.loseRelease(1);
        VERIFY_NEAR(gapBetween(pullBesideAPalm(true).outline, expected.outline), 0, 2);
        QCOMPARE(kiosk.step(), "shape");

        kiosk.hold({{1, {0.5, 0.5}}});
        kiosk.loseRelease(1);
        kiosk.hold({{1, onward}});
        kiosk.hold({});
        QCOMPARE(kiosk.step(), "glaze");
    }

    void aLostContactDoesNotHoldAButtonForLong()
    {
        RunningKiosk kiosk;
        kiosk.hold({{1, kiosk.placeOf(*kiosk.visible("toGlaze").front())}});
        QTest::qWait(static_cast<int>(1000 * Contacts::stuckAfter) + 100);
        QCOMPARE(kiosk.step(), "shape");
        kiosk.tap("toGlaze");
        QCOMPARE(kiosk.step(), "glaze");
        kiosk.hold({});
    }

    void aPalmNeitherJumpsNorEndsTheStroke()
    {
        RunningKiosk kiosk;
        const QMap<int, double> palm{{2, 160}};
        kiosk.hold({{1, kiosk.placeOf({65, 80, 0})}});
        kiosk.hold({{1, kiosk.placeOf({75, 80, 0})}, {2, {0.46, 0.6}}}, palm);
        kiosk.hold({{1, kiosk.placeOf({85, 80, 0})}, {2, {0.3, 0.3}}}, palm);
        kiosk.hold({{1, kiosk.placeOf({95, 80, 0})}});
        kiosk.hold({});
        VERIFY_NEAR(gapBetween(kiosk.pot().form.outline, stroked(startingCylinder(), {{{65, 80}, {95, 80}}}).outline),
                    0, 2);
        kiosk.tap("undo");
        QVERIFY(kiosk.pot().form == startingCylinder());
    }

    void theWheelTurnsAsSmoothlyOnDay30()
    {
        const RunningKiosk kiosk;
        PotteryController& controller = kiosk.controller();
        const auto frameTurn = [&] {
            const double before = controller.wheelAngle();
            controller.advance(1.0 / 60);
            return std::fmod(controller.wheelAngle() - before + 360, 360);
        };
        const double first = frameTurn();
        QVERIFY(first > 1);
        for (int hour = 0; hour < 30 * 24; ++hour)
            controller.advance(3600.001);
        VERIFY_NEAR(frameTurn(), first, 1e-9);
        QVERIFY(controller.wheelAngle() < 360); // so it is still precise as the shader's float
    }

    void theThinnestWallWobblesOrWithLessMotionSaysWhy()
    {
        RunningKiosk kiosk;
        kiosk.drag({{0.5, 0.7, 0.5, 0.05}});
        kiosk.settle();
        QVERIFY(!kiosk.shows("as thin as it can be"));
        kiosk.hold({{1, {0.52, 0.5}}});
        kiosk.hold({{1, {0.7, 0.5}}});
        QTRY_VERIFY(kiosk.controller().slumping()->property("wobble").toDouble() > 0.8);
        QVERIFY(!kiosk.shows("as thin as it can be"));
        kiosk.evaluate("Access.calm = true");
        QTRY_VERIFY(kiosk.shows("as thin as it can be"));
        QVERIFY(kiosk.shows("3.0"));
        kiosk.hold({});
    }

    void parametersSetInQmlTakeEffect()
    {
        RunningKiosk kiosk;
        Workpiece* workpiece = kiosk.controller().workpiece();
        const qsizetype usualBytes = kiosk.controller().potGeometry()->vertexData().size();
        const QVariantMap values{{"segments", 24}, {"layerCount", 20}, {"layerHeight", 5}, {"radius", 50},
                                 {"thickness", 7}, {"minRadius", 30},  {"maxRadius", 70}};
        for (const auto& [name, value] : values.asKeyValueRange())
            QVERIFY(workpiece->parameters()->setProperty(qPrintable(name), value));
        workpiece->startAgain(Workpiece::Lump::Medium);
        kiosk.settle();
        QVERIFY(kiosk.pot().form == formOf(cylinder(50, 100, 20), 7));
        QVERIFY(kiosk.controller().potGeometry()->vertexData().size() < usualBytes / 3);
        kiosk.drag({pull(kiosk, {50, 50, 0}, {140, 50, 0})});
        VERIFY_NEAR(workpiece->diameter(), 140, 0.1);
    }
};

REGISTER_GUI_TEST(ShapingTest)
#include "ShapingTest.moc"
