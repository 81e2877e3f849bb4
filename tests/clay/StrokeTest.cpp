#include "support/Check.h"
#include "support/Geometry.h"
#include "support/Pots.h"
#include "support/Register.h"

using namespace pottery;

namespace
{

const Form start = startingCylinder();

Resistance resistanceTo(const Form& form, FingerPlace from, FingerPlace to)
{
    Stroke stroke(form, Tool::Hand, {});
    stroke.hold(0, from);
    return stroke.move(std::array{FingerMove{0, to}});
}

/// Pulls again and again wherever that helps most, as a patient visitor would.
Form thrownToward(const Outline& target, LumpSize lump, Tool tool)
{
    Form form = startingCylinder({}, lump);
    form = stroked(form, {{{60, form.height()}, {60, target.back().height}}});
    for (int i = 0; i < 150; ++i) {
        const Tool now = i < 6 ? Tool::Hand : tool;
        std::vector<FingerPlace> best;
        double mostGain = 0;
        for (const Point place : form.outline) {
            Outline tried = form.outline;
            pushWall(tried, now, place.height, 1, {});
            double wanted = 0;
            double moved = 0;
            for (size_t k = 0; k < tried.size(); ++k) {
                const double effect = tried[k].radius - form.outline[k].radius;
                wanted += effect * (radiusAt(target, tried[k].height) - form.outline[k].radius);
                moved += effect * effect;
            }
            if (wanted * wanted / moved > mostGain) {
                mostGain = wanted * wanted / moved;
                best = {{place.radius, place.height}, {place.radius + wanted / moved, place.height}};
            }
        }
        form = stroked(form, {best}, now, 1);
    }
    for (const Point place : {form.outline.back(), std::ranges::min(form.outline, {}, &Point::radius)}) {
        const double radius = radiusAt(form.outline, place.height);
        form = stroked(form, {{{radius, place.height}, {radiusAt(target, place.height), place.height}}}, tool, 1);
    }
    return form;
}

} // namespace

class StrokeTest : public QObject
{
    Q_OBJECT

private slots:
    void wallStaysUnderTheFinger()
    {
        for (const Tool tool : {Tool::Hand, Tool::Fingertip, Tool::Edge}) {
            for (const double side : {-1.0, 1.0}) {
                for (const double goal : {30.0, 100.0}) {
                    const Form form = stroked(start, {{{65 * side, 80}, {goal * side, 80}}}, tool);
                    VERIFY_NEAR(radiusAt(form.outline, 80), goal, 0.01);
                    QCOMPARE(form.height(), 150);
                }
            }
        }
    }

    void heightChangesByTheTravel()
    {
        VERIFY_NEAR(stroked(start, {{{65, 60}, {65, 130}}}).height(), 220, 1e-6);
        const Form lowered = stroked(start, {{{-65, 100}, {-65, 60}}});
        VERIFY_NEAR(lowered.height(), 110, 1e-6);
        QCOMPARE(widestRadius(lowered.outline), 65);
    }

    void touchPowerScalesTheTravel()
    {
        const Form form = stroked(start, {{{65, 80}, {85, 80}, {85, 100}}}, Tool::Hand, 8, {.touchPower = 0.5});
        VERIFY_NEAR(widestRadius(form.outline), 75, 0.01);
        VERIFY_NEAR(form.height(), 160, 0.01);
    }

    void edgeFadesLinearlyOverItsLayers()
    {
        const Form form = stroked(start, {{{65, 75}, {85, 75}}}, Tool::Edge, 8, {.influenceLayers = 40});
        for (int layer = 0; layer <= 120; ++layer)
            VERIFY_NEAR(form.outline[layer].radius, 65 + 20 * std::max(0.0, 1 - std::abs(layer - 60) / 24.0), 1e-6);
    }

    void fingertipIsNarrowerThanTheHand()
    {
        const auto nearby = [](Tool tool) {
            return radiusAt(stroked(start, {{{65, 75}, {85, 75}}}, tool).outline, 105);
        };
        QCOMPARE(nearby(Tool::Fingertip), 65);
        QVERIFY(nearby(Tool::Hand) > 75);
    }

    void spongeSmoothsOnlyWhereItRubs()
    {
        const Form& ribbed = testForms().at("ribbed");
        const Form form = stroked(ribbed, {{{60, 50}, {60, 90}, {60, 50}, {60, 90}, {60, 50}}}, Tool::Sponge);
        for (const Point point : form.outline) {
            if (point.height > 55 && point.height < 85)
                VERIFY_NEAR(point.radius, 60, 1.5);
        }
        QCOMPARE(radiusAt(form.outline, 170), radiusAt(ribbed.outline, 170));
        QCOMPARE(form.height(), ribbed.height());
    }

    void wideningAShoulderLeavesTheNeck()
    {
        const Form bottle = formOf(layered({{50, 0}, {70, 130}, {20, 160}, {20, 190}, {26, 200}}, 120), 9);
        for (const Tool tool : {Tool::Hand, Tool::Edge, Tool::Rib}) {
            const Form form = stroked(bottle, {{{70, 125}, {95, 125}}}, tool);
            VERIFY_NEAR(radiusAt(form.outline, 125), 95, 2.5);
            for (const double height : {162, 180, 200})
                QCOMPARE(radiusAt(form.outline, height), radiusAt(bottle.outline, height));
        }
    }

    void twoHandsShareTheWork()
    {
        const Form one = stroked(start, {{{65, 80}, {95, 80}, {95, 120}}});
        const Form two = stroked(start, {{{65, 80}, {95, 80}, {95, 120}}, {{-65, 80}, {-95, 80}, {-95, 120}}});
        VERIFY_NEAR(gapBetween(one.outline, two.outline), 0, 1e-6);
    }

    void twoHandsShareEvenInSeparateEvents()
    {
        const Form form = stroked(start, {{{65, 80}, {95, 80}, {95, 80}}, {{-65, 80}, {-65, 80}, {-95, 80}}});
        VERIFY_NEAR(radiusAt(form.outline, 80), 95, 0.01);
    }

    void fingersAtTwoHeightsEachKeepTheirWall()
    {
        const Form form = stroked(start, {{{65, 50}, {90, 50}}, {{-65, 130}, {-35, 130}}});
        VERIFY_NEAR(radiusAt(form.outline, 50), 90, 0.01);
        VERIFY_NEAR(radiusAt(form.outline, 130), 35, 0.01);
    }

    void eventRateDoesNotMatter()
    {
        const std::vector<std::vector<std::vector<FingerPlace>>> gestures{
            {{{65, 40}, {103, 97}}},
            {{{-65, 30}, {-100, 70}, {-20, 160}, {40, 120}}},
            {{{65, 70}, {110, 95}}, {{-65, 100}, {-38, 133}}},
            {{{65, 90}, {290, 330}}}, // far past what the clay allows
        };
        for (const Tool tool : {Tool::Hand, Tool::Fingertip, Tool::Edge, Tool::Sponge}) {
            const Form& from = tool == Tool::Sponge ? testForms().at("ribbed") : start;
            for (const auto& paths : gestures)
                VERIFY_NEAR(gapBetween(stroked(from, paths, tool, 4).outline, stroked(from, paths, tool, 400).outline),
                            0, 0.5);
        }
    }

    void limitsAreReachedAndNeverPassed()
    {
        const Form large = startingCylinder({}, LumpSize::Large);
        const double widest = widestRadius(stroked(large, {{{91, 100}, {900, 100}}}, Tool::Hand, 1).outline);
        QVERIFY(widest <= 175 && widest > 174.9);
        const double neck = neckRadius(stroked(start, {{{265, 120}, {0, 120}}}, Tool::Hand, 1).outline);
        QVERIFY(neck >= 10 && neck < 10.1);
        QCOMPARE(stroked(large, {{{91, 100}, {91, 900}}}, Tool::Hand, 1).height(), 400);
        QCOMPARE(stroked(start, {{{65, 100}, {65, -900}}}, Tool::Hand, 1).height(), 15);

        QCOMPARE(resistanceTo(large, {91, 100}, {300, 100}), Resistance::Widest);
        QCOMPARE(resistanceTo(start, {65, 120}, {0, 120}), Resistance::Narrowest);
        QCOMPARE(resistanceTo(large, {91, 100}, {91, 500}), Resistance::Tallest);
        QCOMPARE(resistanceTo(start, {65, 140}, {65, -20}), Resistance::Lowest);
        QCOMPARE(resistanceTo(start, {65, 80}, {90, 100}), Resistance::None);
    }

    void aFingerPicksTheWallUpWhereItLeftIt()
    {
        VERIFY_NEAR(stroked(start, {{{65, 150}, {65, -50}, {65, 100}}}).height(), 100, 0.01);
    }

    void thinnestWallResists()
    {
        const Form tall = stroked(start, {{{65, 100}, {65, 330}}});
        QVERIFY(tall.wall < start.wall / 2);
        QCOMPARE(resistanceTo(tall, {65, 200}, {170, 200}), Resistance::ThinWall);
        const Form thin = stroked(tall, {{{65, 200}, {170, 200}}});
        VERIFY_NEAR(thin.wall, 3, 0.005);
        QVERIFY(thin.wall >= 3 && widestRadius(thin.outline) < 150);
        QVERIFY(stroked(thin, {{{65, 300}, {65, 250}}}).wall > 3.2);
    }

    void spareClayComesBack()
    {
        const Form low = stroked(start, {{{65, 140}, {65, 70}}});
        const Measures measures = measure(low, low.section());
        QCOMPARE(measures.wall, 12);
        QVERIFY(measures.spareClay > 150);
        VERIFY_NEAR(measures.clay + measures.spareClay, start.lump, 1e-9);

        const Form again = stroked(low, {{{65, 70}, {65, 140}}});
        VERIFY_NEAR(again.wall, start.wall, 0.01);
        VERIFY_NEAR(again.section().clayVolume(), start.lump, 0.5);
    }

    void aPotFromOtherLimitsDoesNotJump()
    {
        const Form giant = formOf(cylinder(200, 500, 120), 2);
        const Form form = stroked(giant, {{{200, 300}, {199, 299}}});
        VERIFY_NEAR(gapBetween(form.outline, giant.outline), 1.2, 0.3);
        VERIFY_NEAR(form.wall, 2, 0.02);
    }

    void defaultsAllowAMeiping()
    {
        const Outline meiping{{57, 0}, {62, 70}, {88, 190}, {95, 235}, {80, 280}, {20, 305}, {20, 320}, {26, 330}};
        const Form form = thrownToward(meiping, LumpSize::Medium, Tool::Fingertip);
        VERIFY_NEAR(form.height(), 330, 1e-6);
        VERIFY_NEAR(2 * neckRadius(form.outline), 40, 4);
        VERIFY_NEAR(2 * widestRadius(form.outline), 190, 6);
        VERIFY_SOUND(wallFault(form));
    }

    void defaultsAllowATeaBowl()
    {
        const Form form = thrownToward(testForms().at("tea bowl").outline, LumpSize::Small, Tool::Edge);
        VERIFY_NEAR(form.height(), 54, 1e-6);
        VERIFY_NEAR(2 * form.outline.back().radius, 143, 2);
        VERIFY_NEAR(form.outline.front().radius, 20, 2);
        VERIFY_SOUND(wallFault(form));
    }
};

REGISTER_TEST(StrokeTest)
#include "StrokeTest.moc"
