#include "clay/Rim.h"
#include "mesh/PotMesh.h"
#include "support/Check.h"
#include "support/Geometry.h"
#include "support/Pots.h"
#include "support/Register.h"

using namespace pottery;

namespace
{

void verifyConserved(const Form& form)
{
    VERIFY_SOUND(wallFault(form));
    VERIFY_SOUND(printMeshFault(form));
    const Measures measures = measure(form, form.section());
    VERIFY_NEAR(measures.clay + measures.spareClay, startingCylinder().lump, 0.3);
}

} // namespace

class FinishingTest : public QObject
{
    Q_OBJECT

private slots:
    void drawingUpThinsWhereTheFingersAre()
    {
        const Form form = stroked(startingCylinder(), {{{65, 100}, {65, 150}}}, Tool::Pull);
        VERIFY_NEAR(form.wallAt(0), 10, 0.05);
        QVERIFY(form.wallAt(95) < 8 && form.height() > 158);
        QVERIFY2(measure(form, form.section()).spareClay < 0.02 * form.lump, "The clay has gone into the height.");
        verifyConserved(form);
        QVERIFY(stroked(form, {{{65, 160}, {65, 100}}}, Tool::Pull).wallAt(95) > form.wallAt(95) + 1);
    }

    void aLowMugKeepsAThinWallAndATwoMillimetreLip()
    {
        Form form = startingCylinder();
        for (int pull = 0; pull < 6; ++pull) {
            form = stroked(form, {{{65, 0}, {65, 220}}}, Tool::Pull);
            form = stroked(form, {{{65, form.height()}, {65, 100}}});
        }
        VERIFY_NEAR(form.height(), 100, 1e-6);
        QCOMPARE(form.walls().back(), 2);
        QVERIFY(form.wallAt(0) < 7 && form.wallAt(0) > form.wallAt(60));
        const Section section = form.section();
        VERIFY_NEAR(section.of(Part::Rim).front().radius - section.of(Part::Rim).back().radius, 2, 0.05);
        verifyConserved(form);
    }

    void theRimFollowsTheFingerOutDownAndIn()
    {
        for (const Point travel : {Point{30, 0}, {25, -20}, {-25, -15}}) {
            const Form form =
                stroked(startingCylinder(), {{{-65, 150}, {-65 - travel.radius, 150 + travel.height}}}, Tool::Rim);
            const Point tip = Point{65, 150} + travel;
            VERIFY_NEAR(length(form.fullOutline().back() - tip), 0, 1e-6);
            VERIFY_NEAR(distanceTo(form.section().points, tip), 0, 2.5);
            verifyConserved(form);
            const Form back = stroked(form, {{{tip.radius, tip.height}, {65, 150}}}, Tool::Rim);
            QVERIFY(back.turnedRim.empty());
        }
    }

    void aHangingRimCanBeTurnedInByLittleSteps()
    {
        Form form = stroked(startingCylinder(), {{{65, 150}, {65, 130}}}, Tool::Rim);
        QVERIFY(form.turnedRim.back().radius > 10);
        for (int step = 0; step < 4; ++step)
            form = stroked(form, {{{65, 150}, {57, 150}}}, Tool::Rim);
        QVERIFY(form.turnedRim.at(11).radius < -10);
    }

    void eachLipHasItsOwnShape()
    {
        const auto rimOf = [](Lip lip) {
            Form form = startingCylinder();
            form.lip = lip;
            const Section section = form.section();
            return std::vector(section.of(Part::Rim).begin(), section.of(Part::Rim).end());
        };
        const auto widthAtTop = [&](Lip lip) {
            std::vector<Point> top = rimOf(lip);
            std::erase_if(top, [](Point point) { return point.height < 149.99999; });
            return top.front().radius - top.back().radius;
        };
        QCOMPARE(widthAtTop(Lip::Round), 0);
        QVERIFY(widthAtTop(Lip::Flat) > 6);
        VERIFY_NEAR(rimOf(Lip::Tapered).front().radius - rimOf(Lip::Tapered).back().radius, 3.4, 0.2);
        QVERIFY(widestRadius(rimOf(Lip::Rolled)) > 70);
    }

    void everyRimAndFootIsSoundOnEveryForm_data() { addTestFormRows(); }
    void everyRimAndFootIsSoundOnEveryForm()
    {
        for (const Lip lip : {Lip::Round, Lip::Tapered, Lip::Flat, Lip::Rolled}) {
            for (const Point tip : {Point{}, {3, 0}, {40, -2}, {24, -40}, {-20, -30}}) {
                Form form = currentForm();
                form.lip = lip;
                form.turnedRim = tip == Point{} ? std::vector<Point>() : rimTurnedTo(tip);
                form.footDepth = tip.radius;
                confine(form.footDepth, 0, 12);
                fitTurnedRim(form);
                VERIFY_SOUND(wallFault(form));
                VERIFY_SOUND(printMeshFault(form));
            }
        }
    }

    void trimmingCutsARingThatThePotStandsOn()
    {
        const Form form =
            stroked(startingCylinder(), {{{45, 12}, {45, 30}, {45, 5}, {45, 30}, {45, 5}, {45, 12}}}, Tool::Trim);
        VERIFY_NEAR(form.outline.front().radius, 46, 1);
        QCOMPARE(radiusAt(form.outline, 60), 65);
        QVERIFY(form.section().points.front().height > 7);
        QVERIFY2(measure(form, form.section()).spareClay > 10, "The shavings are spare clay.");
        verifyConserved(form);
        const Mesh printed = meshOf(Pot{.form = form}, {.isForPrinting = true});
        QVERIFY2(printed.vertices.front().position[1] > 7, "A print has the ring too.");
    }
};

REGISTER_TEST(FinishingTest)
#include "FinishingTest.moc"
