#include "glaze/Colour.h"
#include "glaze/Crackle.h"
#include "glaze/Portrait.h"
#include "glaze/Texels.h"
#include "glaze/WheelMarks.h"
#include "support/Check.h"
#include "support/Glazed.h"
#include "support/Hands.h"
#include "support/Pots.h"
#include "support/Register.h"

#include <QThreadPool>

using namespace pottery;

namespace
{

constexpr int mapSide = 256;

Pot fired(const QString& glaze, Atmosphere atmosphere, const QString& form = "jar")
{
    Pot pot = sampleOf(shipped(glaze), form);
    pot.firing = atmosphere;
    return pot;
}

QColor bellyOf(const Pot& pot)
{
    return meanAround(mapsOf(pot, mapSide).colour, Part::OuterWall, 0.5);
}

/// The mean difference between two columns of the strip.
double gapBetweenColumns(const QImage& map, int a, int b)
{
    double sum = 0;
    for (int v = map.height() / 4; v < map.height(); ++v)
        sum += gapBetween(map.pixelColor(a, v), map.pixelColor(b, v));
    return sum / map.height();
}

} // namespace

class MapsTest : public QObject
{
    Q_OBJECT

private slots:
    void dependOnThePotAndSeedAlone_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : GlazeLibrary().ids())
            QTest::newRow(qPrintable(id)) << id;
    }
    void dependOnThePotAndSeedAlone()
    {
        QFETCH(const QString, id);
        Pot pot = sampleOf(shipped(id), "tea-bowl");
        const Maps first = mapsOf(pot, mapSide);
        const int threads = QThreadPool::globalInstance()->maxThreadCount();
        QThreadPool::globalInstance()->setMaxThreadCount(5);
        const Maps again = mapsOf(pot, mapSide);
        QThreadPool::globalInstance()->setMaxThreadCount(threads);
        QVERIFY(first.colour == again.colour && first.finish == again.finish && first.normal == again.normal);
        ++pot.seed;
        QVERIFY(mapsOf(pot, mapSide).colour != first.colour);
    }

    void haveNoSeam_data() { dependOnThePotAndSeedAlone_data(); }
    void haveNoSeam()
    {
        QFETCH(const QString, id);
        const Maps maps = mapsOf(sampleOf(shipped(id), "jar"), mapSide);
        for (const QImage& map : {maps.colour, maps.normal}) {
            double elsewhere = 0;
            for (int u = 1; u < mapSide; ++u)
                elsewhere = std::max(elsewhere, gapBetweenColumns(map, u - 1, u));
            QVERIFY(elsewhere > 0);
            QVERIFY(gapBetweenColumns(map, mapSide - 1, 0) <= 1.1 * elsewhere);
        }
    }

    void waresCanBeToldApartAsThumbnails()
    {
        const GlazeLibrary library;
        QCOMPARE(linesOf(library.problems()), QStringList());
        QCOMPARE(library.all().size(), 22);
        std::vector<QImage> thumbnails;
        for (const Glaze& glaze : library.all())
            thumbnails.push_back(portrait(sampleOf(glaze, "jar"), 48));
        for (size_t a = 0; a < thumbnails.size(); ++a) {
            for (size_t b = 0; b < a; ++b) {
                double gap = 0;
                for (int i = 0; i < 400; ++i)
                    gap += gapBetween(thumbnails[a].pixelColor(14 + i % 20, 22 + i / 20),
                                      thumbnails[b].pixelColor(14 + i % 20, 22 + i / 20)) /
                           400.0;
                QVERIFY2(gap > 30, (library.all()[a].id + " and " + library.all()[b].id).c_str());
            }
        }
    }

    void theFireDecidesTheColour()
    {
        const auto hue = [](const char* glaze, Atmosphere atmosphere) {
            return bellyOf(fired(glaze, atmosphere)).hue();
        };
        VERIFY_NEAR(hue("longquan", Atmosphere::Reduction), 88, 12); // olive
        VERIFY_NEAR(hue("longquan", Atmosphere::Oxidation), 40, 12);
        VERIFY_NEAR(hue("copper-red", Atmosphere::Reduction), 353, 7);
        VERIFY_NEAR(hue("copper-red", Atmosphere::Oxidation), 150, 25);
    }

    void qingbaiIsNearWhiteWhereItDoesNotPool()
    {
        const QColor belly = bellyOf(fired("qingbai", Atmosphere::Reduction));
        VERIFY_NEAR(belly.saturation(), 8, 6);
        VERIFY_NEAR(belly.lightness(), 210, 15);
    }

    void rawGlazeIsChalky()
    {
        Pot pot = fired("copper-red", Atmosphere::Reduction);
        QVERIFY(meanAround(mapsOf(pot, mapSide).finish, Part::OuterWall, 0.5).greenF() < 0.15);
        pot.firing.reset();
        QVERIFY(meanAround(mapsOf(pot, mapSide).finish, Part::OuterWall, 0.5).greenF() > 0.8);
        QVERIFY(bellyOf(pot).saturationF() < 0.15);
    }

    void glazeAnswersToTheShape()
    {
        Pot gourd = fired("qingbai", Atmosphere::Reduction, "double-gourd");
        // Tinted more than the ware is, to have some colour to lose at the rim.
        Glaze& glaze = gourd.decoration.glaze;
        glaze.thin.reduced = rgb(0xd2d4d7);
        glaze.colour.reduced = rgb(0xb7c6c2);
        glaze.pooled.reduced = rgb(0x93b2b0);
        const Surface surface(gourd.form.section());
        const Maps maps = mapsOf(gourd, 512);
        const auto depthAt = [&](double height) {
            const double share = surface.alongOf({radiusAt(gourd.form.outline, height), height}) - 1;
            return meanAround(maps.colour, Part::OuterWall, share).saturation();
        };
        QVERIFY2(depthAt(109) > depthAt(54) + 15, "It pools in the waist.");
        QVERIFY2(meanAround(maps.colour, Part::Rim, 0.5).saturation() < depthAt(54) - 10, "It thins at the rim.");
        QVERIFY2(meanAround(maps.finish, Part::OuterWall, 0.001).greenF() > 0.7, "The foot is bare.");
        QVERIFY2(meanAround(maps.finish, Part::InnerWall, 0.6).redF() < 0.2, "It is dark deep inside.");
    }

    void theClayShowsWhereGlazeIsThin()
    {
        Pot pot = fired("ding", Atmosphere::Oxidation);
        pot.decoration.glaze = shipped("longquan");
        const QImage white = mapsOf(pot, mapSide).colour;
        pot.body = ClayBody::Earthenware;
        const QImage red = mapsOf(pot, mapSide).colour;
        const auto gapAt = [&](Part part) {
            return gapBetween(meanAround(white, part, 0.5), meanAround(red, part, 0.5));
        };
        QVERIFY(gapAt(Part::Rim) > gapAt(Part::OuterWall) + 15);
    }

    void aSecondGlazeReachesItsHeightInsideAndOut()
    {
        Pot pot = fired("ding", Atmosphere::Oxidation, "gu");
        pot.decoration.dip = {shipped("jian"), 0.7};
        const QImage map = mapsOf(pot, mapSide).colour;
        QVERIFY(meanAround(map, Part::OuterWall, 0.76).lightness() < 90);
        QVERIFY(meanAround(map, Part::OuterWall, 0.5).lightness() > 180);
        QVERIFY(meanAround(map, Part::InnerWall, 0.24).lightness() < 90);
        QVERIFY(meanAround(map, Part::InnerWall, 0.55).lightness() > 180);
    }

    void aSecondGlazeLeavesNoMarkWhereItDoesNotReach()
    {
        Pot pot = fired("ding", Atmosphere::Reduction, "moon-jar");
        const auto lowerWall = [&] { return mapsOf(pot, 512).colour.copy(0, 120, 512, 120); };
        const QImage plain = lowerWall();
        for (const char* glaze : {"longquan", "jun"}) {
            pot.decoration.dip = {shipped(glaze), 0.9};
            QCOMPARE(lowerWall(), plain);
        }
    }

    void crackleKeepsItsSizeOnNeckAndBelly()
    {
        const Surface surface(sampleOf(shipped("ge"), "yuhuchun").form.section());
        const auto cracks = growCracks(surface, shipped("ge").crackle, 1);
        const auto densityAt = [&](double from, double to) {
            double points = 0;
            for (const Crack& crack : cracks)
                points += static_cast<double>(std::ranges::count_if(
                    crack.path, [&](SurfaceGrid::Place place) { return place.arc >= from && place.arc < to; }));
            return points / (to - from) / surface.atArc((from + to) / 2).point.radius;
        };
        const double belly = surface.arcOf(surface.alongOf({79, 76}));
        const double neck = surface.arcOf(surface.alongOf({17.5, 232}));
        VERIFY_NEAR(densityAt(neck - 20, neck + 20) / densityAt(belly - 20, belly + 20), 1, 0.2);
    }

    void noCrackShowsAnywhereUntilThePotCools()
    {
        constexpr int side = 768;
        Pot pot = withParts(startingCylinder(), {ReadyMade::Handle, ReadyMade::Lid});
        pot.decoration.glaze = shipped("ge");
        pot.firing = Atmosphere::Reduction;
        Texels texels(mapsOf(pot, side));
        const QImage cold = texels.colour.copy();
        for (Glaze::Crackle& network : pot.decoration.glaze.crackle)
            network.strength = 0;
        const QImage whole = Texels(mapsOf(pot, side)).colour;
        const auto cracksIn = [&](const QImage& map, double top, double bottom) {
            int count = 0;
            for (int y = qRound(top * side); y < qRound(bottom * side); ++y) {
                for (int x = 0; x < side; ++x)
                    count += qGreen(whole.pixel(x, y)) - qGreen(map.pixel(x, y)) > 25 ? 1 : 0;
            }
            return count;
        };
        texels.craze(0);
        // The base and the floor, the wall, and the parts.
        for (const auto& [top, bottom] : {std::pair(0.0, 0.2), {0.22, 0.98}, {1.0, 1 + 0.98 * atlas::partsShare}}) {
            QVERIFY(cracksIn(cold, top, bottom) > 200);
            VERIFY_NEAR(cracksIn(texels.colour, top, bottom), 0, 0.02 * cracksIn(cold, top, bottom));
        }
        texels.craze(1);
        QCOMPARE(texels.colour, cold);
    }

    void cracksMeetSquarely()
    {
        const SurfaceGrid grid(sampleOf(shipped("ge"), "moon-jar").form.section(), 64);
        const auto cracks = growCracks(grid.surface(), std::span(shipped("ge").crackle).first(1), 1);
        std::map<std::pair<double, double>, Vec3> ways;
        double slant = 0;
        int junctions = 0;
        for (const Crack& crack : cracks) {
            const auto wayAt = [&](size_t from, size_t to) {
                return unit(grid.position(crack.path[to]) - grid.position(crack.path[from]));
            };
            const auto met = ways.find({crack.path.back().arc, crack.path.back().turn});
            if (met != ways.end() && crack.path.size() > 6) {
                slant += std::abs(dot(met->second, wayAt(crack.path.size() - 4, crack.path.size() - 1)));
                ++junctions;
            }
            for (size_t i = 2; i + 2 < crack.path.size(); ++i)
                ways[{crack.path[i].arc, crack.path[i].turn}] = wayAt(i - 2, i + 2);
        }
        QVERIFY(junctions > 500);
        VERIFY_NEAR(std::asin(slant / junctions) * 180 / pi, 0, 13);
    }

    void theWheelLeavesRidgesThatAreDeeperInACoarseClayAndHaveNoSeam()
    {
        const SurfaceGrid grid(sampleOf(shipped("bare"), "meiping").form.section(), 1024);
        const auto depthFor = [&](float coarseness) {
            WheelMarks marks(grid, coarseness, 3);
            const Rows wall = grid.rowsBetween(grid.surface().arcOf(1.5), grid.surface().arcOf(1.8));
            double depth = 0;
            double seam = 0;
            for (int y = wall.first; y < wall.end; ++y) {
                const float* heights = marks.row(y);
                depth += std::abs(heights[0]) / static_cast<double>(wall.end - wall.first);
                seam = std::max<double>(seam, std::abs(heights[0] - heights[grid.width() - 1]));
            }
            return std::pair(depth, seam);
        };
        VERIFY_NEAR(depthFor(1).first, 0.1, 0.08);
        QVERIFY(depthFor(1).first > 2 * depthFor(0.35F).first);
        VERIFY_NEAR(depthFor(1).second, 0, 0.03);
    }

    void anyPotCanBeGlazed_data() { addTestFormRows(); }
    void anyPotCanBeGlazed()
    {
        for (const double scale : {0.25, 1.0, 2.4}) {
            Pot pot = fired("blue-and-white", Atmosphere::Reduction);
            pot.form = formOf(scaled(currentForm().outline, scale), currentForm().wall * scale);
            pot.decoration.dip = {shipped("jun"), scale < 1 ? 0.0 : 0.5};
            const QColor colour = meanAround(mapsOf(pot, 128).colour, Part::OuterWall, 0.9);
            QVERIFY2(colour.lightness() > 50, qPrintable(colour.name()));
        }
    }
};

REGISTER_TEST(MapsTest)
#include "MapsTest.moc"
