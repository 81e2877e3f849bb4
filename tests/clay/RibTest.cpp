#include "clay/Likeness.h"
#include "support/Check.h"
#include "support/Geometry.h"
#include "support/Pots.h"
#include "support/Register.h"

using namespace pottery;

class RibTest : public QObject
{
    Q_OBJECT

private slots:
    void theWallGoesWhereTheFingerGoes()
    {
        const std::vector<FingerPlace> up{{45, 0}, {85, 70}, {85, 110}, {40, 170}, {40, 210}};
        std::vector<FingerPlace> down(up.rbegin(), up.rend());
        for (FingerPlace& place : down)
            place.across = -place.across;
        for (const auto& path : {up, down}) {
            const Form form = stroked(startingCylinder(), {path}, Tool::Rib);
            VERIFY_NEAR(form.height(), 210, 1e-6);
            for (const FingerPlace place : {FingerPlace{65, 35}, {85, 90}, {62.5, 140}, {40, 190}})
                VERIFY_NEAR(radiusAt(form.outline, place.height), place.across, 1.5);
            QVERIFY2(form.wallLimits.empty() && form.turnedRim.empty(), "It needs nothing that version 1 lacks.");
            VERIFY_NEAR(gapBetween(form.outline, stroked(startingCylinder(), {path}, Tool::Rib, 90).outline), 0, 0.5);
        }
    }

    void aShakyFingerLeavesASmootherWall()
    {
        std::vector<FingerPlace> path;
        for (int height = 0; height <= 150; ++height)
            path.push_back({80 + 3 * std::sin(height / 3.0), 1.0 * height});
        for (const Point point : stroked(startingCylinder(), {path}, Tool::Rib, 1).outline) {
            if (point.height > 15 && point.height < 135)
                VERIFY_NEAR(point.radius, 80, 1.2);
        }
    }

    void aTapDoesNothingAndAPushLeavesNoLedge()
    {
        const Form cylinder = startingCylinder();
        QVERIFY(stroked(cylinder, {{{110, 80}, {110.5, 80.5}}}, Tool::Rib) == cylinder);
        const Outline pushed = stroked(cylinder, {{{65, 80}, {80, 82}, {90, 79}, {100, 81}}}, Tool::Rib).outline;
        VERIFY_NEAR(widestRadius(pushed), 100, 1);
        for (size_t i = 1; i < pushed.size(); ++i)
            VERIFY_NEAR(pushed[i].radius, pushed[i - 1].radius, 1.6);
    }

    void fingersOnBothSidesDoAsOne()
    {
        const Form one = stroked(startingCylinder(), {{{50, 0}, {90, 80}, {60, 150}}}, Tool::Rib);
        const Form two =
            stroked(startingCylinder(), {{{50, 0}, {90, 80}, {60, 150}}, {{-50, 0}, {-90, 80}, {-60, 150}}}, Tool::Rib);
        VERIFY_NEAR(gapBetween(one.outline, two.outline), 0, 1e-6);
    }

    void tooLittleClayGoesPartOfTheWay()
    {
        Stroke stroke(startingCylinder({}, LumpSize::Small), Tool::Rib, {});
        stroke.hold(0, {170, 0});
        QCOMPARE(stroke.move(std::array{FingerMove{0, {170, 300}}}), Resistance::ThinWall);
        VERIFY_NEAR(stroke.form().wall, 3.1, 0.1);
    }

    void aGuideMayBeTracedAllRound()
    {
        for (const char* name : {"vase", "tea bowl"}) {
            const Outline& guide = testForms().at(name).outline;
            std::vector<FingerPlace> path = shakyTrace(guide, 0);
            const std::vector<FingerPlace> back = shakyTrace(guide, 3);
            path.insert(path.end(), back.begin(), back.end());
            path.push_back(path.front());
            VERIFY_NEAR(overlap(traced(startingCylinder(), guide, path).outline, guide), 1, 0.04);
        }
    }

    void aGuideDoesNotMakeThePotForAFingerFarFromIt()
    {
        const Outline& guide = testForms().at("tea bowl").outline;
        const Form form = traced(startingCylinder(), guide, std::vector<FingerPlace>{{110, 110}, {110, 150}});
        QCOMPARE(form.height(), 150);
        VERIFY_NEAR(form.outline.back().radius, 110, 1e-6);
        VERIFY_NEAR(form.outline.front().radius, 65, 1e-6);
    }
};

REGISTER_TEST(RibTest)
#include "RibTest.moc"
