#include "formats/GlazeFile.h"
#include "glaze/Blots.h"
#include "glaze/Mottling.h"
#include "support/Check.h"
#include "support/Glazed.h"
#include "support/Pots.h"
#include "support/Refusal.h"
#include "support/Register.h"

using namespace pottery;

namespace
{

Glaze greyGlazeWith(const QByteArray& keys)
{
    return glazeFrom(Field::parse(json(
        "{'id': 'grey', 'label': {'name': 'Grey'}, 'colour': '#808080', 'clouds': 0, 'bubbles': 0, " + keys + "}")));
}

/// The standard deviation of the lightness round one circle.
double unevennessOf(const QImage& map, Part part, double share)
{
    const double mean = meanAround(map, part, share).lightness();
    double sum = 0;
    for (int x = 0; x < map.width(); ++x)
        sum += std::pow(texelAt(map, part, share, (x + 0.5) / map.width()).lightness() - mean, 2);
    return std::sqrt(sum / map.width());
}

} // namespace

class SurfacesTest : public QObject
{
    Q_OBJECT

private slots:
    void mottlingHasTheSameStrengthAtEverySize()
    {
        const SurfaceGrid grid(formOf(cylinder(50, 120, 10), 5).section(), 1024);
        Mottling mottling(grid, 3);
        const Rows wall = grid.rowsBetween(grid.surface().arcOf(1), grid.surface().arcOf(2));
        for (const auto size :
             {&Mottling::Row::grit, &Mottling::Row::fine, &Mottling::Row::medium, &Mottling::Row::broad}) {
            double sum = 0;
            for (int y = wall.first; y < wall.end; ++y) {
                for (const float value : std::span(mottling.row(y, 5).*size, grid.width()))
                    sum += value * value;
            }
            VERIFY_NEAR(std::sqrt(sum / (wall.end - wall.first) / grid.width()), 0.5, 0.12);
        }
    }

    void theRimIsThinAsFarDownAsTheFileSays()
    {
        const auto belowRimOf = [](const QByteArray& millimetres) {
            const Glaze glaze =
                greyGlazeWith("'thin': '#ffffff', 'opacity': 1, 'flow': 0, 'thin_rim_mm': " + millimetres);
            return meanAround(mapsOf(sampleOf(glaze, layered({{25, 0}, {89, 87}}, 80)), 256).colour, Part::InnerWall,
                              0.06)
                .lightness();
        };
        VERIFY_NEAR(belowRimOf("1.5"), 0x80, 15);
        QVERIFY(belowRimOf("12") > belowRimOf("1.5") + 30);
    }

    void aFootIsGrittyAndIsScorchedBesideTheGlaze()
    {
        const Pot pot =
            sampleOf(greyGlazeWith("'flow': 0, 'bare_foot_mm': 20, 'foot': '#808080', 'scorch': '#c04020'"));
        const Surface surface(pot.form.section());
        const auto shareAt = [&](double millimetres) { return surface.alongAt(surface.arcOf(1) + millimetres) - 1; };
        const QImage map = mapsOf(pot, 1024).colour;
        QVERIFY(unevennessOf(map, Part::OuterWall, shareAt(8)) > 5);
        QVERIFY(meanAround(map, Part::OuterWall, shareAt(8)).saturation() < 40);
        QVERIFY(meanAround(map, Part::OuterWall, shareAt(19.5)).saturation() > 80);
    }

    void wearIsWorstAtTheRimAndComesOnlyWithTheFire()
    {
        const QByteArray slip = "'depth_mm': 0, 'opacity': 1, 'foot': '#ffffff'";
        Pot fresh = sampleOf(greyGlazeWith(slip));
        Pot worn = sampleOf(greyGlazeWith(slip + ", 'age': {'wear': 0.7}"));
        const auto lossAt = [before = mapsOf(fresh, 512).colour, after = mapsOf(worn, 512).colour](Part part) {
            return gapBetween(meanAround(before, part, 0.5), meanAround(after, part, 0.5));
        };
        QVERIFY(lossAt(Part::Rim) > 20 + 2 * lossAt(Part::OuterWall));
        fresh.firing = worn.firing = std::nullopt;
        QVERIFY(mapsOf(fresh, 128).colour == mapsOf(worn, 128).colour);
    }

    void dabsRunDownAndNotUp()
    {
        const SurfaceGrid grid(formOf(cylinder(50, 200, 10), 5).section(), 256);
        const std::vector<float> runs(grid.width(), 1);
        const auto measured = [&](float flow, int y) {
            std::vector<float> within(grid.width());
            Blots(grid, {.size = 12, .spacing = 70}, flow, 2).measure(y, runs.data(), within);
            return within;
        };
        Vec2 still;
        Vec2 run;
        for (int y = 0; y < grid.height(); ++y) {
            if (const SurfaceGrid::Row& row = grid.row(y); row.part == Part::OuterWall) {
                const auto weighed = [&](float flow) {
                    return Vec2{1, row.point.height} *
                           static_cast<double>(std::ranges::count_if(measured(flow, y), [](float x) { return x > 0; }));
                };
                still = still + weighed(0);
                run = run + weighed(1);
            }
        }
        QVERIFY(run.x > 1.5 * still.x);
        QVERIFY(run.y / run.x < still.y / still.x);
    }

    void aLoadedBrushLeavesAnUnevenWash()
    {
        const auto unevennessWith = [](const QByteArray& brush) {
            Pot pot = sampleOf(greyGlazeWith("'bleed': 0, 'version': 2, 'brush': " + brush));
            pot.decoration.marks.add(std::make_shared<Mark>(Border{plainBand, Pigment::Cobalt, 1.4, 1.6}));
            return unevennessOf(mapsOf(pot, 512).colour, Part::OuterWall, 0.5);
        };
        QVERIFY(unevennessWith("1") > 2 * unevennessWith("0"));
    }

    void dingIsCarvedOnlyInsideABowlAndCanBeCleared()
    {
        for (const auto& [form, isCarved] : {std::pair("tea-bowl", true), {"jar", false}}) {
            Pot pot = sampleOf(shipped("ding"), form);
            const QImage carved = mapsOf(pot, 256).colour;
            pot.decoration.fit = DesignFit::Cleared;
            const QImage plain = mapsOf(pot, 256).colour;
            QCOMPARE(carved != plain, isCarved);
            QCOMPARE(meanAround(carved, Part::OuterWall, 0.5), meanAround(plain, Part::OuterWall, 0.5));
        }
    }

    void aWrongNewKeyRefusesOnlyAFileOfTheSecondVersion()
    {
        QCOMPARE(greyGlazeWith("'age': '900 years'").age.wear, 0);
        VERIFY_CONTAINS(refusalOf([] { greyGlazeWith("'version': 2, 'age': {'wear': 3}"); }), "age.wear must be");
    }
};

REGISTER_TEST(SurfacesTest)
#include "SurfacesTest.moc"
