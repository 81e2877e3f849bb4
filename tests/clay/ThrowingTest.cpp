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
                    PotHistory history;
                    Throwing throwing(history);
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
        PotHistory history;
        Throwing throwing(history);
        throwing.camera = orbit(75, 900, 16);
        QVERIFY(pull(throwing, {0, 140, 65}, {0, 180, 65}));
        VERIFY_NEAR(throwing.form().height(), 190, 4.5); // the near wall is magnified a little by perspective
    }

    void picksThePotAsItIsNow()
    {
        PotHistory history;
        Throwing throwing(history);
        throwing.camera = orbit(75, 900, 0);
        QVERIFY(!pull(throwing, {110, 80, 0}, {120, 80, 0}));
        QVERIFY(pull(throwing, {65, 80, 0}, {110, 80, 0}));
        QVERIFY(pull(throwing, {110, 80, 0}, {30, 80, 0}));
        QVERIFY(!pull(throwing, {62, 80, 0}, {70, 80, 0}));
    }

    void undoesStrokeByStrokeBesideAPhantom()
    {
        PotHistory history;
        Throwing throwing(history);
        throwing.camera = orbit(75, 900, 16);
        QVERIFY(throwing.take(9, throwing.camera.project({0, 50, 65})));
        QVERIFY(pull(throwing, {65, 80, 0}, {90, 80, 0}));
        const Form first = throwing.form();
        QVERIFY(pull(throwing, {-65, 140, 0}, {-40, 140, 0}));
        const Form second = throwing.form();
        throwing.letGo(9);

        history.undo(UndoGroup::Shaping);
        QVERIFY(throwing.form() == first);
        history.undo(UndoGroup::Shaping);
        QVERIFY(throwing.form() == startingCylinder() && !history.canUndo(UndoGroup::Shaping));
        history.redo(UndoGroup::Shaping);
        history.redo(UndoGroup::Shaping);
        QVERIFY(throwing.form() == second && !history.canRedo(UndoGroup::Shaping));
    }

    void aTapIsNoStroke()
    {
        PotHistory history;
        Throwing throwing(history);
        throwing.camera = orbit(75, 900, 16);
        QVERIFY(throwing.take(1, {960, 540}));
        throwing.letGo(1);
        QVERIFY(!history.canUndo(UndoGroup::Shaping));
    }
};

REGISTER_TEST(ThrowingTest)
#include "ThrowingTest.moc"
