#include "support/Check.h"
#include "support/Geometry.h"
#include "support/Pots.h"
#include "support/Register.h"

using namespace pottery;

class WallTest : public QObject
{
    Q_OBJECT

private slots:
    void isSound_data() { addTestFormRows(); }
    void isSound() { VERIFY_SOUND(wallFault(currentForm())); }

    void fillsTheOutline_data() { addTestFormRows(); }
    void fillsTheOutline()
    {
        const Form& form = currentForm();
        const Section section = form.section();
        VERIFY_NEAR(std::ranges::max(section.points, {}, &Point::height).height, form.height(), 1e-9);
        VERIFY_NEAR(widestRadius(section.points), widestRadius(form.outline), 1);
        for (const Point point : section.of(Part::OuterWall)) {
            if (point.height > 2 && point.height < form.height() - 1.5 * form.wall)
                VERIFY_NEAR(distanceTo(form.outline, point), 0, 1e-6);
        }
    }

    void thicknessIsAlongTheNormalOnAFlatShoulder()
    {
        const Form& form = testForms().at("flat shoulder");
        VERIFY_NEAR(distanceTo(form.section().of(Part::InnerWall), {55, 200}), form.wall, 0.02);
    }

    void cylinderMatchesItsFormulas()
    {
        const Section section = formOf(cylinder(65, 150, 120), 4).section();
        const double hollow = pi * 61 * 61 * 145 / 1000;
        VERIFY_NEAR(section.capacity(), hollow, 0.003 * hollow);
        const double clay = pi * 65 * 65 * 149 / 1000 - hollow;
        VERIFY_NEAR(section.clayVolume(), clay, 0.01 * clay);
    }

    void lipIsAHalfCircle()
    {
        const Section section = formOf(cylinder(65, 150, 120), 10).section();
        QVERIFY(section.of(Part::Rim).size() > 10);
        for (const Point point : section.of(Part::Rim))
            VERIFY_NEAR(length(point - Point{60, 145}), 5, 1e-6);
    }

    void standsOnAFlatFootRing()
    {
        const Section section = startingCylinder().section();
        const std::span<const Point> base = section.of(Part::OuterBase);
        QVERIFY(base.front().height > 1);
        QCOMPARE(base.back().height, 0);
        QCOMPARE(base[base.size() - 2].height, 0);
        QVERIFY(base.back().radius - base[base.size() - 2].radius > 5);
    }

    void eachLumpIsAboutTwiceTheLast()
    {
        const auto lump = [](LumpSize size) { return startingCylinder({}, size).lump; };
        VERIFY_NEAR(lump(LumpSize::Medium) / lump(LumpSize::Small), 2, 0.1);
        VERIFY_NEAR(lump(LumpSize::Large) / lump(LumpSize::Medium), 2, 0.1);
    }

    void nonsenseSettingsStillGiveAPot()
    {
        const ClaySettings settings = sensible({.segments = -1,
                                                .layerCount = 0,
                                                .layerHeight = NAN,
                                                .radius = -5,
                                                .thickness = 1e9,
                                                .minRadius = 900,
                                                .maxRadius = 2,
                                                .minHeight = -1,
                                                .maxHeight = -9,
                                                .minWall = INFINITY,
                                                .maxWall = 0});
        VERIFY_SOUND(wallFault(startingCylinder(settings)));
        QVERIFY(sensible({}) == ClaySettings{});
    }
};

REGISTER_TEST(WallTest)
#include "WallTest.moc"
