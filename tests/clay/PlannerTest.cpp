#include "clay/Planner.h"

#include "clay/Likeness.h"
#include "support/Check.h"
#include "support/Geometry.h"
#include "support/Pots.h"
#include "support/Register.h"

#include <random>

using namespace pottery;

class PlannerTest : public QObject
{
    Q_OBJECT

private slots:
    void overlapIsIntersectionOverUnion()
    {
        const Outline block = cylinder(50, 100, 1);
        VERIFY_NEAR(overlap(block, block), 1, 1e-12);
        VERIFY_NEAR(overlap(block, cylinder(25, 200, 7)), 1.0 / 3, 1e-9);
        VERIFY_NEAR(overlap({{0, 0}, {100, 100}}, block), 0.6, 1e-4);
    }

    void theUntouchedCylinderScoresNothing()
    {
        QCOMPARE(likeness(0.6, 0.6), 0.0);
        QCOMPARE(likeness(0.4, 0.6), 0.0);
        VERIFY_NEAR(likeness(0.79, 0.6), 0.5, 0.02);
        QCOMPARE(likeness(0.98, 0.6), 1.0);
        QCOMPARE(likeness(1, 1), 0.0);
    }

    void reachesShapesThatItHasNotSeen()
    {
        std::mt19937 random(5);
        const auto between = [&](double low, double high) { return mix(low, high, random() * 0x1p-32); };
        for (int i = 0; i < 25; ++i) {
            Outline target = cylinder(1, between(50, 390), 120);
            const double radius = between(35, 115);
            const std::array waves{between(1, 5), between(0, 6), between(4, 11), between(0, 6)};
            for (Point& point : target) {
                const double t = point.height / target.back().height;
                point.radius =
                    radius * (1 + 0.45 * std::sin(waves[0] * t + waves[1]) + 0.15 * std::sin(waves[2] * t + waves[3]));
            }
            target = scaled(target, scaleToFit(target, {}));
            const Thrown thrown = throwToward(target);
            VERIFY_NEAR(overlap(thrown.form.outline, target), 1, 0.015);
            VERIFY_SOUND(wallFault(thrown.form));

            // A visitor's finger on the same lines makes the same pot.
            QVERIFY(thrown.gestures.size() <= 6);
            Form replayed = startingCylinder({}, thrown.lump);
            for (const Gesture& gesture : thrown.gestures)
                replayed = stroked(replayed, {gesture.path}, gesture.tool, 3);
            VERIFY_NEAR(overlap(replayed.outline, thrown.form.outline), 1, 0.005);
        }
    }

    void helpsFromAnyPot_data() { addTestFormRows(); }
    void helpsFromAnyPot()
    {
        const Outline target = testForms().at("vase").outline;
        Form form = currentForm();
        form.lump = std::max(form.lump, startingCylinder().lump);
        for (int i = 0; i < 6; ++i) {
            if (const auto gesture = nextGesture(form, target, {}))
                form = after(form, *gesture, {});
        }
        VERIFY_NEAR(overlap(form.outline, target), 1, 0.02);
    }

    void throwsAPlateAndATurnedRim()
    {
        for (const Outline& corners :
             {Outline{{50, 0}, {70, 4}, {110, 15}}, Outline{{45, 0}, {95, 55}, {105, 80}, {120, 76}, {130, 60}}}) {
            const Outline target = layered(corners, 120);
            const Form form = throwToward(target).form;
            VERIFY_NEAR(overlap(form.fullOutline(), target), 1, 0.015);
            VERIFY_NEAR(length(form.fullOutline().back() - target.back()), 0, 1);
        }
    }

    void aGiantIsScaledToTheWheelAndTheLump()
    {
        QCOMPARE(scaleToFit(cylinder(60, 300, 10), {}), 1.0);
        QCOMPARE(scaleToFit(cylinder(60, 800, 10), {}), 0.5);
        QVERIFY(scaleToFit(cylinder(175, 400, 10), {}) < 0.95);
    }
};

REGISTER_TEST(PlannerTest)
#include "PlannerTest.moc"
