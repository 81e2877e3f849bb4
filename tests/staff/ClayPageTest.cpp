#include "formats/PotFile.h"
#include "support/Check.h"
#include "support/Geometry.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"

using namespace pottery;

namespace
{

using Gauge = std::function<double(RunningKiosk&)>;

Form formAfter(RunningKiosk& kiosk, const QList<std::pair<Vec3, Vec3>>& pulls)
{
    kiosk.evaluate("Access.calm = true");
    kiosk.takeLump();
    for (const auto& [from, to] : pulls) {
        kiosk.settle();
        kiosk.drag({{kiosk.placeOf(from), kiosk.placeOf(to)}}, 2);
    }
    return kiosk.pot().form;
}

Gauge bellyAfterPullTo(double radius, double atHeight = 80)
{
    return [=](RunningKiosk& kiosk) {
        return radiusAt(formAfter(kiosk, {{{65, 80, 0}, {radius, 80, 0}}}).outline, atHeight);
    };
}

Gauge wallAfterPullTo(double radius)
{
    return [=](RunningKiosk& kiosk) { return formAfter(kiosk, {{{65, 80, 0}, {radius, 80, 0}}}).wall; };
}

Gauge heightAfterPullTo(double height)
{
    return [=](RunningKiosk& kiosk) { return formAfter(kiosk, {{{65, 145, 0}, {65, height, 0}}}).height(); };
}

/// How deep a press still is, so long after the finger has left.
Gauge dentAfter(double seconds)
{
    return [=](RunningKiosk& kiosk) {
        kiosk.beginAVisit();
        kiosk.waitFrames();
        Block& block = *kiosk.controller().block();
        block.renew();
        auto& clay = dynamic_cast<Kneading&>(block.seenFrom(orbit(44, 600, 0)));
        const auto frontAfter = [&](double time) {
            for (int frame = 0; frame < time * 50; ++frame)
                block.advance(0.02);
            const Ray ray = clay.camera.rayThrough({960, 540});
            return -dot(clay.lump().shape().pick(ray).value_or(StarMesh::Hit{}).place, ray.direction);
        };
        const double before = frontAfter(0.02);
        clay.take(0, {960, 540});
        frontAfter(1);
        clay.letGo(0);
        return before - frontAfter(seconds);
    };
}

} // namespace

class ClayPageTest : public QObject
{
    Q_OBJECT

private slots:
    void everySettingChangesTheVisitorsClay()
    {
        struct Effect {
            QString key;
            double value;
            Gauge gauge;
            /// The gauge must be within these with the value, and not without it.
            double least;
            double most;
        };
        const auto fresh = [](RunningKiosk& kiosk) { return formAfter(kiosk, {}); };
        const auto meshBytes = [](RunningKiosk& kiosk) {
            kiosk.waitFrames();
            return kiosk.controller().potGeometry()->indexData().size();
        };
        RunningKiosk kiosk;
        const auto usualBytes = static_cast<double>(meshBytes(kiosk));
        const QList<Effect> effects{
            {"segments", 48, [&](auto& k) { return static_cast<double>(meshBytes(k)) / usualBytes; }, 0.49, 0.51},
            {"layers", 160, [&](auto& k) { return fresh(k).height(); }, 199.9, 200.1},
            {"layer_height_mm", 1, [&](auto& k) { return fresh(k).height(); }, 119.9, 120.1},
            {"radius_mm", 50, [&](auto& k) { return fresh(k).outline.back().radius; }, 49.9, 50.1},
            {"wall_mm", 6, [&](auto& k) { return fresh(k).wall; }, 5.9, 6.1},
            {"touch_power", 0.5, bellyAfterPullTo(95), 79, 81},
            {"reach_layers", 20, bellyAfterPullTo(95, 40), 64.9, 65.1},
            {"max_radius_mm", 80, bellyAfterPullTo(95), 79, 80},
            {"min_radius_mm", 55, bellyAfterPullTo(40), 55, 56},
            {"max_height_mm", 160, heightAfterPullTo(175), 159, 160.01},
            {"min_height_mm", 130, heightAfterPullTo(100), 129.99, 131},
            {"min_wall_mm", 5, wallAfterPullTo(150), 4.99, 5.1},
            {"max_wall_mm", 10, wallAfterPullTo(50), 9.99, 10.01},
            {"block_plasticity", 0, dentAfter(3), -0.05, 0.05},
            {"block_stiffness", 5, dentAfter(0.3), 1, 4},
            {"block_damping", 100, dentAfter(0.2), 7.5, 10}};
        QStringList untried = usualSettings("clay").keys();
        for (const Effect& effect : effects) {
            untried.removeOne(effect.key);
            kiosk.evaluate("Settings.reset('clay')");
            const double without = effect.gauge(kiosk);
            kiosk.evaluate(QString("Settings.set('%1', %2)").arg(effect.key).arg(effect.value));
            const double with = effect.gauge(kiosk);
            const auto isWithin = [&](double gauged) { return gauged >= effect.least && gauged <= effect.most; };
            QVERIFY2(isWithin(with) && !isWithin(without),
                     qPrintable(QString("%1 took it from %2 to %3").arg(effect.key).arg(without).arg(with)));
        }
        QCOMPARE(untried, (QStringList{"clay", "slumping"})); // each has a test of its own
    }

    void theUsualClayIsWhatAVisitBeginsWith()
    {
        RunningKiosk kiosk;
        kiosk.callStaff("Clay");
        kiosk.tapEach({"clay-0", "lock", "begin"});
        QCOMPARE(kiosk.pot().body, ClayBody::Porcelain);
    }

    void staffCanLetEveryPotCollapse()
    {
        RunningKiosk kiosk;
        const auto isAllowed = [&] { return kiosk.controller().slumping()->property("allowed").toBool(); };
        QVERIFY(!isAllowed());
        kiosk.callStaff("Clay");
        kiosk.tap("slumping-2");
        QVERIFY(isAllowed());
    }

    void staffTryAChangeOnClayOfTheirOwn()
    {
        RunningKiosk kiosk;
        kiosk.drag({{0.56, 0.5, 0.62, 0.4}});
        const Pot visitors = kiosk.pot();
        kiosk.callStaff("Clay");
        kiosk.tapEach({"tab-1", "radius_mm-more"});
        QTRY_VERIFY(kiosk.shows("150 mm high, 140 mm wide"));
        kiosk.drag({{kiosk.placeOf({70, 80, 0}), kiosk.placeOf({90, 80, 0})}});
        QTRY_VERIFY(kiosk.shows("180 mm wide"));
        kiosk.tapEach({"defaults", "confirm"});
        QTRY_VERIFY(kiosk.shows("150 mm high, 130 mm wide"));
        kiosk.tap("lock");
        QVERIFY(kiosk.pot() == visitors);
    }

    void aButtonStopsShortOfNonsense()
    {
        RunningKiosk kiosk;
        kiosk.callStaff("Clay");
        kiosk.tapEach({"tab-2", "max_wall_mm-less", "max_wall_mm-less", "max_wall_mm-less", "max_wall_mm-less"});
        QVERIFY(!kiosk.visible("max_wall_mm-less").front()->isEnabled());
        QVERIFY(kiosk.shows("Another setting on this page"));
    }

    void presetsChangeTheFeel()
    {
        RunningKiosk kiosk;
        QList<double> spreads;
        for (const char* preset : {"preset-0", "preset-1", "preset-2"}) {
            kiosk.flow().abandon();
            kiosk.callStaff("Clay");
            kiosk.tapEach({preset, "lock", "begin"});
            kiosk.evaluate("visit.flow.finish(VisitFlow.Knead); visit.stage.settle(); visit.flow.clayArrived()");
            spreads.append(bellyAfterPullTo(95, 45)(kiosk));
        }
        QVERIFY(spreads[0] > spreads[1] + 2 && spreads[1] > spreads[2] + 2);
    }

    void aPotFromOtherSettingsOpensUnchanged()
    {
        const QTemporaryDir root;
        const Pot pot{.form = startingCylinder({}, LumpSize::Large)};
        writePot(root.filePath("large.json"), pot);
        writeFile(root.filePath("settings.json"), json("{'layers': 60, 'max_height_mm': 80, 'max_radius_mm': 65}"));
        const RunningKiosk kiosk({.dataDir = root.path(), .open = root.filePath("large.json")});
        QVERIFY(kiosk.pot() == pot);
    }
};

REGISTER_GUI_TEST(ClayPageTest)
#include "ClayPageTest.moc"
