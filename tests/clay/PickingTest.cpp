#include "clay/Picking.h"
#include "support/Check.h"
#include "support/Geometry.h"
#include "support/Pots.h"
#include "support/Register.h"

#include <random>

using namespace pottery;

class PickingTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithTheTriangles_data() { addTestFormRows(); }
    void agreesWithTheTriangles()
    {
        const Form& form = currentForm();
        const Section section = form.section();
        const Mesh mesh = meshOf(form);
        // The mesh lies within this of the true surface: its facets, and its choice of rings.
        const double slack = widestRadius(form.outline) * (1 - std::cos(pi / 96)) + 0.15;
        const auto depthOf = [&](Vec3 p) { return distanceTo(section.points, {std::hypot(p.x, p.z), p.y}); };

        std::mt19937 random(1);
        const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
        int same = 0;
        int grazing = 0;
        for (int i = 0; i < 150; ++i) {
            const double tilt = i % 10 == 0 ? 90 : i % 10 == 1 ? 0 : between(-89, 89);
            const Camera camera = orbit(form.height() / 2, between(400, 1500), tilt, between(0, 360), between(0, 360));
            const Vec3 aim = toVec3(mesh.vertices[random() % mesh.vertices.size()].position);
            const Ray ray = camera.rayThrough(camera.project(aim) + Vec2{between(-20, 20), between(-20, 20)});
            const std::optional<Vec3> quick = pick(section.points, ray);
            const std::optional<Vec3> plain = pickTriangles(mesh, ray);
            if (quick)
                VERIFY_NEAR(depthOf(*quick), 0, 1e-4);
            if (quick.has_value() == plain.has_value() && (!quick || length(*quick - *plain) < 1)) {
                same += quick ? 1 : 0;
                continue;
            }
            // They may differ only where the ray skims the surface, never sinking deeper into it than the slack.
            ++grazing;
            const auto distance = [&](std::optional<Vec3> hit) { return hit ? length(*hit - ray.origin) : 2000; };
            const double from = std::min(distance(quick), distance(plain));
            const double to = std::max(distance(quick), distance(plain));
            VERIFY_NEAR(depthOf(ray.at(from)), 0, slack);
            VERIFY_NEAR(depthOf(ray.at(std::min(to, from + 1))), 0, slack + 0.2);
        }
        QVERIFY2(same > 100 && grazing < 8, qPrintable(QString("%1 alike, %2 grazing").arg(same).arg(grazing)));
    }

    void findsEveryPart()
    {
        const Form form = startingCylinder();
        const Section section = form.section();
        const Mesh mesh = meshOf(form);
        const std::vector<std::pair<Camera, Vec3>> sights{{orbit(75, 900, -60), {5, 1.5, 9}},
                                                          {orbit(75, 900, 15), {0, 75, 65}},
                                                          {orbit(75, 900, 40), {0, 150, 60}},
                                                          {orbit(75, 900, 40), {0, 120, -55}},
                                                          {orbit(75, 900, 88), {10, 11.5, 3}}};
        for (const auto& [camera, place] : sights) {
            const Ray ray = camera.rayThrough(camera.project(place));
            VERIFY_NEAR(length(pick(section.points, ray).value_or(Vec3{}) - place), 0, 1e-4);
            VERIFY_NEAR(length(pickTriangles(mesh, ray).value_or(Vec3{}) - place), 0, 0.1);
        }
    }

    void aNearMissTakesHoldAtTheEdge()
    {
        const Section section = startingCylinder().section();
        const Picker picker = [&](const Ray& ray) { return pick(section.points, ray); };
        const Camera camera = orbit(75, 900, 15);
        const Vec2 edge = camera.project({-65, 80, 0});
        QVERIFY(!picker(camera.rayThrough(edge - Vec2{25, 0})));
        VERIFY_NEAR(length(pickNear(picker, camera, edge - Vec2{25, 0}).value_or(Vec3{}) - Vec3{-65, 80, 0}), 0, 9);
        QVERIFY(pickNear(picker, camera, camera.project({0, 150, -60}) - Vec2{0, 25}));
        QVERIFY(!pickNear(picker, camera, edge - Vec2{60, 0}));
    }
};

REGISTER_TEST(PickingTest)
#include "PickingTest.moc"
