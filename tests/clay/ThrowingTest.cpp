#include "clay/Throwing.h"
#include "support/Check.h"
#include "support/Geometry.h"
#include "support/Pots.h"
#include "support/Register.h"

using namespace pottery;

namespace
{

/// Takes hold at a place in the scene, and drags to where another appears.
bool pull(Throwing& throwing, Vec3 from, Vec3 to)
{
    if (!throwing.take(1, throwing.camera.project(from)))
        return false;
    throwing.drag(std::array{Touch{1, throwing.camera.project(to)}});
    throwing.letGo(1);
    return true;
}

} // namespace

class ThrowingTest : public QObject
{
    Q_OBJECT

private slots:
    void outwardWidensFromAnyCamera()
    {
        for (const double swing : {0, 70, 180, 250}) {
            for (const double side : {-1, 1}) {
                for (const double goal : {40, 95}) {
                    Throwing throwing;
                    throwing.camera = orbit(75, 900, 16, swing);
                    const Vec3 middle{0, 80, 0};
                    const Vec3 out = throwing.camera.right * side;
                    QVERIFY(pull(throwing, middle + out * 65, middle + out * goal));
                    VERIFY_NEAR(radiusAt(throwing.form().outline, 80), goal, 0.3);
                    VERIFY_NEAR(throwing.form().height(), 150, 1e-6);
                }
            }
        }
    }

    void rimFollowsTheFingerUp()
    {
        Throwing throwing;
        throwing.camera = orbit(75, 900, 16);
        QVERIFY(pull(throwing, {0, 140, 65}, {0, 180, 65}));
        VERIFY_NEAR(throwing.form().height(), 190, 4.5); // the near wall is magnified a little by perspective
    }

    void picksThePotAsItIsNow()
    {
        Throwing throwing;
        throwing.camera = orbit(75, 900, 0);
        QVERIFY(!pull(throwing, {110, 80, 0}, {120, 80, 0}));
        QVERIFY(pull(throwing, {65, 80, 0}, {110, 80, 0}));
        QVERIFY(pull(throwing, {110, 80, 0}, {30, 80, 0}));
        QVERIFY(!pull(throwing, {62, 80, 0}, {70, 80, 0}));
    }

    void undoesStrokeByStrokeBesideAPhantom()
    {
        Throwing throwing;
        throwing.camera = orbit(75, 900, 16);
        QVERIFY(throwing.take(9, throwing.camera.project({0, 50, 65})));
        QVERIFY(pull(throwing, {65, 80, 0}, {90, 80, 0}));
        const Form first = throwing.form();
        QVERIFY(pull(throwing, {-65, 140, 0}, {-40, 140, 0}));
        const Form second = throwing.form();
        throwing.letGo(9);

        throwing.undo();
        QVERIFY(throwing.form() == first);
        throwing.undo();
        QVERIFY(throwing.form() == startingCylinder() && !throwing.canUndo());
        throwing.redo();
        throwing.redo();
        QVERIFY(throwing.form() == second && !throwing.canRedo());
    }

    void aTapIsNoStroke()
    {
        Throwing throwing;
        throwing.camera = orbit(75, 900, 16);
        QVERIFY(throwing.take(1, {960, 540}));
        throwing.letGo(1);
        QVERIFY(!throwing.canUndo());
    }

    void historyIsBoundedAndANewStepDropsTheRedo()
    {
        History<int> history(0);
        for (int i = 1; i <= 1000; ++i)
            history.record(i);
        while (history.canUndo())
            history.undo();
        QCOMPARE(history.current(), 1000 - static_cast<int>(History<int>::mostSteps));
        history.record(-1);
        QVERIFY(!history.canRedo());
    }
};

REGISTER_TEST(ThrowingTest)
#include "ThrowingTest.moc"
