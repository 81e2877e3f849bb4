#include "glaze/Printing.h"

#include "formats/PotFile.h"
#include "glaze/Motifs.h"
#include "mesh/Lathe.h"
#include "support/Check.h"
#include "support/Easel.h"
#include "support/Register.h"
#include "support/Scribble.h"

#include <QPolygonF>

using namespace pottery;

namespace
{

Pigments paintOn(const SurfaceGrid& grid, const Easel& easel)
{
    return pigmentsOf(grid, easel.painting.decoration());
}

/// How much of a pigment lies under a pixel of the easel, at a height and an angle from the front.
int amountAt(const Easel& easel, Pigment pigment, double height, double degrees)
{
    const SurfaceGrid grid(easel.history.section(), canvasSide);
    const double arc = grid.surface().arcOf(grid.surface().alongOf({65, height}));
    return paintOn(grid, easel)
        .at(pigment, static_cast<int>(wrapped(0.5 + degrees / 360) * canvasSide), grid.rowsBetween(arc, arc).first);
}

/// Where a pigment is, in millimetres round from the front and up the outer wall.
QRectF extentOf(const Easel& easel, Pigment pigment)
{
    const SurfaceGrid grid(easel.history.section(), canvasSide);
    const Pigments paint = paintOn(grid, easel);
    QPolygonF places;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < canvasSide; ++x) {
            if (paint.at(pigment, x, y) > 60)
                places.append({(x + 0.5 - canvasSide / 2.0) * grid.row(y).texelWidth, grid.row(y).point.height});
        }
    }
    return places.boundingRect();
}

void touch(Easel& easel, Vec2 at)
{
    easel.stroke(at, at, 1);
}

} // namespace

class MarksTest : public QObject
{
    Q_OBJECT

private slots:
    void aQuickStrokeIsThinner()
    {
        const auto widthOver = [](int frames) {
            Easel easel;
            easel.painting.width = 11;
            easel.stroke(easel.on(75, -50), easel.on(75, 50), frames);
            return paintedLength(easel.canvas.maps().colour, easel.pot.form, 0.55);
        };
        VERIFY_NEAR(widthOver(150), 11, 1.2);
        VERIFY_NEAR(widthOver(12), 6, 1.8);
    }

    void aLongStrokeRunsDryUnlessItIsSlow()
    {
        const SurfaceGrid grid(startingCylinder().section(), 1024);
        const auto paintAt = [&](std::uint8_t pace, double turn) {
            BrushStroke stroke{Pigment::Iron, 11};
            for (int step = 0; step < 95; ++step) {
                stroke.points.push_back(brushPointAt(1.5, step / 100.0));
                stroke.paces.push_back(pace);
            }
            Pigments paint(grid);
            paint.lay(stroke, {0, grid.height()});
            double sum = 0;
            for (int y = 0; y < grid.height(); ++y)
                sum += paint.at(Pigment::Iron, static_cast<int>(turn * 1024), y);
            return sum;
        };
        QVERIFY(paintAt(50, 0.85) < 0.7 * paintAt(50, 0.15));
        VERIFY_NEAR(paintAt(0, 0.85) / paintAt(0, 0.15), 1, 0.01);
    }

    void paintBuildsUpWhereStrokesCross()
    {
        Easel easel;
        easel.painting.width = 11;
        easel.stroke(easel.on(75, -30), easel.on(75, 30), 40);
        easel.stroke(easel.on(40, 0), easel.on(110, 0), 40);
        VERIFY_NEAR(amountAt(easel, Pigment::Cobalt, 75, 15), 175, 25);
        QCOMPARE(amountAt(easel, Pigment::Cobalt, 75, 0), 255);
    }

    void aHeldBrushGivesAnEvenRing_data()
    {
        QTest::addColumn<double>("turns");
        for (const double turns : {0.0, 0.2, 0.98, 1.03, 2.5})
            QTest::addRow("%g turns", turns) << turns;
    }

    void aHeldBrushGivesAnEvenRing()
    {
        QFETCH(const double, turns);
        Easel easel;
        easel.painting.width = 11;
        if (turns == 0) { // by the button
            easel.painting.encircle({65, 75});
        } else {
            QVERIFY(easel.painting.take(0, easel.on(75, 0)));
            for (int frame = 1; frame <= 100 * turns; ++frame) {
                easel.painting.wheelTurn = wrapped(frame / 100.0);
                easel.frame();
            }
            easel.painting.letGo(0);
        }
        easel.frame();
        for (int x = 0; x < canvasSide; ++x)
            VERIFY_NEAR(paintedLength(easel.canvas.maps().colour, easel.pot.form, (x + 0.5) / canvasSide), 11.3, 0.7);
    }

    void aShortStrokeNearTheAxisOfAStillPotStaysShort()
    {
        Easel easel;
        easel.painting.camera = orbit(75, 900, 85);
        easel.stroke(easel.painting.camera.project({-2, 10, 4}), easel.painting.camera.project({2, 10, 4}), 30);
        QVERIFY(easel.painting.decoration().marks.count().points < 20);
    }

    void aRingThatWouldPassTheLimitIsNotClosed()
    {
        Pot pot{.form = startingCylinder()};
        pot.decoration.marks.add(
            std::make_shared<Mark>(BrushStroke{Pigment::Iron, 2, std::vector<BrushPoint>(Marks::mostPoints - 5000)}));
        PotHistory history(pot);
        Painting painting(history);
        painting.camera = orbit(75, 900, 0);
        painting.repeats = Repeat::most;
        painting.isMirrored = true;
        QVERIFY(painting.take(0, {960, 540}));
        painting.repeats = 1;
        for (int frame = 0; frame < 150; ++frame) {
            painting.wheelTurn += 0.002;
            painting.advance(0.02);
        }
        painting.letGo(0);
        QVERIFY(history.pot().decoration.marks.count().points <= Marks::mostPoints);
    }

    void aStrokeIsRepeatedAndMirrored()
    {
        Easel easel;
        easel.painting.width = 8;
        easel.painting.repeats = 5;
        easel.painting.isMirrored = true;
        easel.stroke(easel.on(40, 15), easel.on(110, 15), 40);
        for (int copy = 0; copy < 5; ++copy) {
            QVERIFY(amountAt(easel, Pigment::Cobalt, 75, 72 * copy + 15) > 120 &&
                    amountAt(easel, Pigment::Cobalt, 75, 72 * copy - 15) > 120);
            QCOMPARE(amountAt(easel, Pigment::Cobalt, 75, 72 * copy), 0);
        }
    }

    void aStampIsMovedByOneFingerAndSizedAndTurnedByAnother()
    {
        Easel easel;
        easel.painting.tool = Painting::Tool::Stamp;
        easel.painting.motif = motifNamed("roman-hound").value_or(0); // twice as long as it is high
        QVERIFY(easel.painting.take(0, easel.on(30, -30)));
        easel.frame();
        easel.painting.drag(std::array{Touch{0, easel.on(75, 0)}});
        QVERIFY(easel.painting.take(1, easel.on(75, 0) + Vec2{400, 0})); // beside the pot
        easel.painting.drag(std::array{Touch{1, easel.on(75, 0) + Vec2{0, 800}}});
        easel.frame();
        easel.painting.letGo(0);
        easel.painting.drag(std::array{Touch{1, {0, 0}}});
        easel.painting.letGo(1);
        easel.frame();
        const QRectF extent = extentOf(easel, Pigment::Cobalt);
        VERIFY_NEAR(extent.center().x(), 0, 3);
        VERIFY_NEAR(extent.center().y(), 75, 3);
        VERIFY_NEAR(extent.height(), 77, 5);
        VERIFY_NEAR(extent.width(), 37, 5);
        QVERIFY(Canvas(easel.now(), canvasSide).maps().colour == easel.canvas.maps().colour);
    }

    void aStampOnAPlateIsUprightWhereverItIsPut()
    {
        PotHistory history({.form = formOf(layered({{110, 0}, {125, 25}}, 20), 5)});
        Painting painting(history);
        painting.camera = orbit(10, 900, 80);
        painting.tool = Painting::Tool::Stamp;
        painting.wheelTurn = 0.3;
        for (const Vec3 place : {Vec3{60, 5, 0}, Vec3{-30, 5, -50}, Vec3{0, 5, 70}}) {
            QVERIFY(painting.take(0, painting.camera.project(place)));
            painting.letGo(0);
            const auto stamp = std::get<Stamp>(*painting.decoration().marks.all().back());
            const Surface surface(history.section());
            const Vec3 beyond = turned(place + Vec3{0, 0, -20}, -0.3);
            const StampSheet sheet(surface, surface.arcOf(alongOf(stamp.middle)));
            const Vec2 seen = sheet.at(sheet.columnAt(std::remainder(turnOf(beyond) - turnOf(stamp.middle), 1.0)),
                                       surface.length() - std::hypot(beyond.x, beyond.z));
            VERIFY_NEAR(length(seen - Vec2{std::sin(stamp.angle * pi / 180), std::cos(stamp.angle * pi / 180)} * 20), 0,
                        2);
        }
    }

    void fillTakesAShapeThatIsAllButClosed()
    {
        Easel easel;
        easel.painting.repeats = 2;
        const std::array corners{easel.on(50, -20), easel.on(50, 20), easel.on(100, 20), easel.on(100, -20),
                                 easel.on(61, -20)};
        for (size_t i = 1; i < corners.size(); ++i)
            easel.stroke(corners.at(i - 1), corners.at(i), 40);
        QCOMPARE(amountAt(easel, Pigment::Cobalt, 52.5, -20), 0);
        easel.painting.tool = Painting::Tool::Fill;
        easel.painting.pigment = Pigment::Yellow;
        touch(easel, easel.on(75, 0));
        for (const auto& [height, degrees] : {std::pair(75, 0), {54, 16}, {96, -16}, {75, 180}})
            QVERIFY(amountAt(easel, Pigment::Yellow, height, degrees) > 150);
        for (const auto& [height, degrees] : {std::pair(75, 90), {30, 0}, {110, 0}, {75, -26}})
            QCOMPARE(amountAt(easel, Pigment::Yellow, height, degrees), 0);
        QVERIFY2(amountAt(easel, Pigment::Cobalt, 75, 20) > 120, "The outline stays.");

        easel.painting.pigment = Pigment::Red;
        touch(easel, easel.on(75, 0));
        QCOMPARE(amountAt(easel, Pigment::Yellow, 75, 5), 0);
        QVERIFY(extentOf(easel, Pigment::Red).height() < 60);
    }

    void fillMakesABandBetweenRingsOrUnderADrag()
    {
        Easel easel;
        easel.painting.encircle({65, 40});
        easel.painting.encircle({65, 70});
        easel.painting.tool = Painting::Tool::Fill;
        easel.painting.pigment = Pigment::Green;
        touch(easel, easel.on(55, 0));
        easel.painting.pigment = Pigment::Red;
        easel.stroke(easel.on(130, 0), easel.on(100, 10));
        for (const auto& [pigment, middle, height] : {std::tuple(Pigment::Green, 55, 26), {Pigment::Red, 115, 30}}) {
            VERIFY_NEAR(extentOf(easel, pigment).center().y(), middle, 1.5);
            VERIFY_NEAR(extentOf(easel, pigment).height(), height, 1.5);
            QVERIFY(extentOf(easel, pigment).width() > 400);
        }
    }

    void aScratchAndWaxShowWhatIsUnderTheCoat()
    {
        Easel easel;
        easel.painting.width = 11;
        for (const auto& [pigment, degrees] : {std::pair(Pigment::Scratch, -20), {Pigment::Resist, 20}}) {
            easel.painting.pigment = pigment;
            easel.stroke(easel.on(20, degrees), easel.on(130, degrees), 60);
        }
        easel.painting.pigment = Pigment::Cobalt;
        easel.painting.encircle({65, 73});
        Pot pot = easel.now();
        pot.decoration = {shipped("cizhou"), {}, pot.decoration.marks, DesignFit::Cleared};
        pot.decoration.glaze.age = {}; // which would stain the slip
        pot.firing = Atmosphere::Oxidation;
        const QImage map = mapsOf(pot, canvasSide).colour;
        const auto lightnessAt = [&](double share, double degrees) {
            return texelAt(map, Part::OuterWall, share, 0.5 + degrees / 360).lightness();
        };
        QVERIFY(lightnessAt(0.3, 0) < 60 && lightnessAt(0.3, -20) > 180 && lightnessAt(0.3, 20) > 180);
        QVERIFY2(lightnessAt(0.505, -20) < 120, "Paint goes into a scratch, as an inlay does.");
        QVERIFY2(lightnessAt(0.505, 20) > 180, "Wax keeps it off.");
    }

    void spongeAndSplashLeaveGaps()
    {
        for (const auto tool : {Painting::Tool::Sponge, Painting::Tool::Splash}) {
            Easel easel;
            easel.painting.tool = tool;
            easel.painting.encircle({65, 75});
            easel.frame();
            double painted = 0;
            for (int x = 0; x < canvasSide; x += 4)
                painted +=
                    paintedLength(easel.canvas.maps().colour, easel.pot.form, (x + 0.5) / canvasSide) * 4 / canvasSide;
            const double breadth = extentOf(easel, Pigment::Cobalt).height();
            QVERIFY2(breadth > 10 && painted > 0.2 && painted < 0.6 * breadth,
                     qPrintable(QString("%1 of %2").arg(painted).arg(breadth)));
        }
    }

    void everyKindOfMarkLooksTheSameLiveAsReplayed()
    {
        Pot pot{.form = startingCylinder(), .decoration = {shipped("iznik")}};
        Canvas canvas(pot, 200, {}, {}, Unfired::Foreseen);
        for (Dice dice(5); pot.decoration.marks.count().marks < 80;) {
            const std::array mark{anyMark(dice, pigmentNames.size())};
            canvas.paint(pot.decoration.marks, mark);
            pot.decoration.marks.add(mark.front());
            canvas.paint(pot.decoration.marks, {});
        }
        QVERIFY(Canvas(pot, 200, {}, {}, Unfired::Foreseen).maps().colour == canvas.maps().colour);
        QVERIFY(potFromJson(potToJson(pot)) == pot);
    }

    void repeatsCountTowardTheLimits()
    {
        for (const auto tool : {Painting::Tool::Stamp, Painting::Tool::Splash}) {
            PotHistory history;
            Painting painting(history);
            painting.camera = orbit(75, 900, 0);
            painting.tool = tool;
            painting.repeats = Repeat::most;
            painting.isMirrored = true;
            while (painting.take(0, {960, 540})) {
                for (int frame = 0; frame < 30; ++frame) {
                    painting.wheelTurn = wrapped(painting.wheelTurn + 0.01);
                    painting.advance(0.02);
                }
                painting.letGo(0);
            }
            QVERIFY(painting.isFull() && painting.decoration().marks.count().marks < 300);
            QVERIFY(potFromJson(potToJson(history.pot())) == history.pot());
        }
    }
};

REGISTER_TEST(MarksTest)
#include "MarksTest.moc"
