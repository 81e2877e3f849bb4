#include "knead/Kneading.h"
#include "support/Check.h"
#include "support/Geometry.h"
#include "support/Register.h"

#include <random>

using namespace pottery;

namespace
{

constexpr double blockVolume = 700;
const Vec2 onTheBlock{960, 540};

Kneading block(KneadSettings settings = {}, int cells = 24)
{
    Kneading kneading(Lump({{cells, cells, cells}, {100, 100, 100}, 17}, blockVolume));
    kneading.camera = orbit(44, 600, 0);
    kneading.settings = settings;
    return kneading;
}

void wait(Kneading& kneading, double seconds)
{
    for (int frame = 0; frame < seconds * 10; ++frame)
        kneading.advance(0.1);
}

/// How far toward the camera the clay is at a pixel.
double frontAt(Kneading& kneading, Vec2 pixel)
{
    return kneading.lump().shape().pick(kneading.camera.rayThrough(pixel)).value_or(StarMesh::Hit{}).place.z;
}

double gapBetween(const Mesh& a, const Mesh& b)
{
    double gap = 0;
    for (size_t i = 0; i < a.vertices.size(); ++i)
        gap = std::max(gap, length(toVec3(a.vertices[i].position) - toVec3(b.vertices[i].position)));
    return gap;
}

Mesh meshNow(Kneading& kneading)
{
    return kneading.lump().shape().mesh();
}

void plough(Kneading& kneading, Vec2 from, Vec2 to, int framesASecond)
{
    QVERIFY(kneading.take(0, from));
    for (int frame = 1; frame <= framesASecond; ++frame) {
        kneading.drag(std::array{Touch{0, mix(from, to, static_cast<double>(frame) / framesASecond)}});
        kneading.advance(1.0 / framesASecond);
    }
    kneading.letGo(0);
    for (int frame = 0; frame < framesASecond / 5; ++frame)
        kneading.advance(1.0 / framesASecond);
}

} // namespace

class KneadingTest : public QObject
{
    Q_OBJECT

private slots:
    void pressesOnTopSquashItFlatAndPatsOnTheSideRaiseIt()
    {
        Kneading clay = block();
        const auto height = [&] {
            return std::ranges::max(meshNow(clay).vertices, {}, [](const Vertex& vertex) { return vertex.position[1]; })
                .position[1];
        };
        const auto pat = [&](double tilt, double swing, Vec3 place) {
            clay.camera = orbit(30, 600, tilt, swing);
            QVERIFY(clay.take(0, clay.camera.project(place)));
            wait(clay, 0.2);
            clay.letGo(0);
            wait(clay, 0.5);
        };
        const double whole = height();
        for (int i = 0; i < 10; ++i)
            pat(60, 0, {10.0 * (i % 3 - 1), 0.9 * height(), 0});
        QVERIFY(height() < 0.55 * whole);
        VERIFY_NEAR(volumeOf(meshNow(clay)), blockVolume, 0.01);
        for (int i = 0; i < 12; ++i)
            pat(5, 100 * i, {0, 0.5 * height(), 0});
        QVERIFY(height() > 0.85 * whole);
    }

    void aPressDentsBulgesAndPartlyStays()
    {
        for (const double stays : {0.25, 0.6, 1.0}) {
            Kneading clay = block({.plasticity = stays});
            const Vec2 beside = onTheBlock + Vec2{85, 0};
            const double face = frontAt(clay, onTheBlock);
            const double faceBeside = frontAt(clay, beside);
            QVERIFY(clay.take(0, onTheBlock));
            clay.advance(2.0 / 60);
            QVERIFY2(frontAt(clay, onTheBlock) < face - 1, "It answers at once.");
            wait(clay, 2);
            const double dent = face - frontAt(clay, onTheBlock);
            QVERIFY(dent > 8);
            QVERIFY(frontAt(clay, beside) > faceBeside + 1);
            clay.letGo(0);
            wait(clay, 2);
            VERIFY_NEAR((face - frontAt(clay, onTheBlock)) / dent, stays, 0.1);
        }
    }

    void withNothingStayingItReturnsExactlyAndThenDoesNoWork()
    {
        Kneading clay = block({.plasticity = 0});
        const Mesh rest = meshNow(clay);
        QVERIFY(!clay.advance(0.1));
        plough(clay, onTheBlock - Vec2{100, 50}, onTheBlock + Vec2{100, 50}, 30);
        QVERIFY(gapBetween(meshNow(clay), rest) > 0);
        wait(clay, 3);
        QCOMPARE(gapBetween(meshNow(clay), rest), 0.0);
        QVERIFY(!clay.advance(0.1));
    }

    void aTapBetweenTwoFramesLeavesAPrint()
    {
        Kneading clay = block();
        const double face = frontAt(clay, onTheBlock);
        QVERIFY(clay.take(0, onTheBlock));
        clay.letGo(0);
        wait(clay, 2);
        QVERIFY(frontAt(clay, onTheBlock) < face - 3);
    }

    void aDragPloughsAnUnbrokenGroove()
    {
        Kneading clay = block();
        plough(clay, onTheBlock - Vec2{100, 0}, onTheBlock + Vec2{100, 0}, 5);
        wait(clay, 2);
        for (int x = -90; x <= 90; x += 10)
            QVERIFY(frontAt(clay, onTheBlock + Vec2{1.0 * x, 0}) < frontAt(clay, onTheBlock + Vec2{1.0 * x, -80}) - 3);
    }

    void frameRateDoesNotMatter()
    {
        Kneading slow = block();
        Kneading fast = block();
        plough(slow, onTheBlock - Vec2{120, 90}, onTheBlock + Vec2{130, 40}, 15);
        plough(fast, onTheBlock - Vec2{120, 90}, onTheBlock + Vec2{130, 40}, 120);
        VERIFY_NEAR(gapBetween(meshNow(slow), meshNow(fast)), 0, 1e-4);
    }

    void stiffnessAndDampingSetThePace()
    {
        const auto earlyDent = [](KneadSettings settings) {
            Kneading clay = block(settings);
            const double face = frontAt(clay, onTheBlock);
            clay.take(0, onTheBlock);
            clay.advance(0.05);
            return face - frontAt(clay, onTheBlock);
        };
        QVERIFY(earlyDent({.stiffness = 20}) < earlyDent({}) / 3);
        QVERIFY(earlyDent({.damping = 100}) < earlyDent({}) * 0.7);
    }

    void tenRoughFingersKeepItSoundAndRoundIt_data()
    {
        QTest::addColumn<double>("stiffness");
        QTest::addColumn<double>("damping");
        QTest::newRow("usual") << KneadSettings{}.stiffness << KneadSettings{}.damping;
        QTest::newRow("wild") << 1e9 << 0.0;
        QTest::newRow("wobbly") << 20.0 << 5.0;
    }
    void tenRoughFingersKeepItSoundAndRoundIt()
    {
        QFETCH(const double, stiffness);
        QFETCH(const double, damping);
        Kneading clay = block(sensible(KneadSettings{stiffness, damping, 1}), 12);
        std::mt19937 random(1);
        const auto anywhere = [&] { return onTheBlock + Vec2{random() % 500 - 250.0, random() % 500 - 250.0}; };
        for (int round = 0; round < 30; ++round) {
            std::vector<Touch> fingers;
            for (int id = 0; id < 10; ++id) {
                clay.letGo(id);
                if (clay.take(id, anywhere()))
                    fingers.push_back({id, anywhere()});
            }
            clay.drag(fingers);
            clay.advance(round % 5 == 0 ? 5 : 0.1);

            const Mesh mesh = meshNow(clay);
            const Vec3 centre = clay.lump().shape().centre();
            VERIFY_NEAR(volumeOf(mesh) / blockVolume, 1, 1e-4);
            for (size_t i = 0; i < mesh.indices.size(); i += 3) {
                const auto corner = [&](size_t k) { return toVec3(mesh.vertices[mesh.indices[i + k]].position); };
                QVERIFY(dot(corner(0) - centre, cross(corner(1) - centre, corner(2) - centre)) > 0);
                QVERIFY(corner(0).y > -1e-4);
            }
            const Ray ray = clay.camera.rayThrough(anywhere());
            const auto hit = clay.lump().shape().pick(ray);
            const auto expected = pickTriangles(mesh, ray);
            QCOMPARE(hit.has_value(), expected.has_value());
            VERIFY_NEAR(length(hit.value_or(StarMesh::Hit{}).place - expected.value_or(Vec3{})), 0, 1e-2);
        }
        QVERIFY(clay.lump().roundness() > 0.9);
    }
};

REGISTER_TEST(KneadingTest)
#include "KneadingTest.moc"
