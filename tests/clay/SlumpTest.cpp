#include "clay/Slump.h"

#include "clay/Ripples.h"
#include "support/Check.h"
#include "support/Geometry.h"
#include "support/Pots.h"
#include "support/Register.h"

using namespace pottery;

class SlumpTest : public QObject
{
    Q_OBJECT

private slots:
    void thinTallOverhungAndFastAllStrainAWall()
    {
        const auto strain = [](double height, double rim, double wall, double speed) {
            return strainOf(formOf(layered({{65, 0}, {rim, height}}, 120), wall), speed).share;
        };
        const double usual = strain(150, 100, 8, 34);
        QVERIFY(strain(150, 100, 3, 34) > 1.4 * usual);
        QVERIFY(strain(300, 100, 8, 34) > 1.4 * usual);
        QVERIFY(strain(150, 175, 8, 34) > 1.4 * usual);
        QVERIFY(strain(150, 100, 8, 200) > 1.4 * usual);
        for (const LumpSize size : {LumpSize::Small, LumpSize::Medium, LumpSize::Large})
            QVERIFY(strainOf(startingCylinder({}, size), 60).share < Strain::wobbling / 1.5);
        QVERIFY(strainOf(stroked(startingCylinder(), {{{65, 100}, {65, 400}}}), 34).share > 1);
    }

    void aCollapsedPotIsLowerAndStillSound()
    {
        const Form tall = stroked(startingCylinder(), {{{65, 100}, {65, 400}}});
        const Form fallen = collapsed(tall, 60, {});
        QVERIFY(fallen.height() < 0.55 * tall.height() && widestRadius(fallen.outline) > 90);
        QCOMPARE(fallen.lump, tall.lump);
        VERIFY_SOUND(wallFault(fallen));
        VERIFY_NEAR(falling(tall, fallen, 0).clayVolume() / tall.section().clayVolume(), 1, 0.01);
        VERIFY_NEAR(gapBetween(falling(tall, fallen, 1).points, fallen.section().points), 0, 1e-9);
    }

    void aTouchRipplesOutwardAndDries()
    {
        Ripples ripples;
        const auto rowAt = [&](int height) { return ripples.rows().at(height); };
        ripples.start(100);
        ripples.advance(0.4, 256, {});
        QVERIFY(rowAt(100).wetness == 1 && rowAt(130).wetness == 0 && rowAt(123).slope == 0);
        ripples.advance(0.4, 256, {});
        QVERIFY(std::abs(rowAt(124).slope) > 0.3 && std::abs(rowAt(75).slope) > 0.3);
        for (int step = 0; step < 10; ++step)
            ripples.advance(0.4, 256, {200});
        QVERIFY(rowAt(100).wetness == 0 && rowAt(200).wetness == 1);
        ripples.advance(3, 256, {});
        QVERIFY(ripples.isAtRest());
    }
};

REGISTER_TEST(SlumpTest)
#include "SlumpTest.moc"
