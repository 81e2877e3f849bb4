#include "knead/Opening.h"

#include "knead/Lump.h"
#include "support/Check.h"
#include "support/Geometry.h"
#include "support/Register.h"

using namespace pottery;

class OpeningTest : public QObject
{
    Q_OBJECT

private slots:
    void thePotBeginsJustWhereTheLumpEnds()
    {
        for (const LumpSize size : {LumpSize::Small, LumpSize::Medium, LumpSize::Large}) {
            const Form cylinder = startingCylinder({}, size);
            Lump lump({{36, 36, 36}, {100, 94, 100}, 17}, cylinder.lump);
            lump.step(std::array{Press{{0, 0, 0.8}, {0.3, 0, 0.8}}}, {});
            lump.resize(cylinder.lump, 1);
            const Section dome = opening(cylinder.section(), 0);
            for (const Vertex& vertex : lump.shape().mesh().vertices) {
                const Vec3 place = toVec3(vertex.position);
                if (place.y > 1) // the underside is never seen
                    VERIFY_NEAR(distanceTo(dome.points, {std::hypot(place.x, place.z), place.y}), 0, 0.2);
            }
        }
    }

    void itOpensSmoothlyAndKeepsItsClay()
    {
        const Section pot = startingCylinder().section();
        Section before = opening(pot, 0);
        for (int step = 1; step <= 100; ++step) {
            const Section now = opening(pot, step / 100.0);
            VERIFY_NEAR(now.clayVolume(), pot.clayVolume(), 1e-6);
            for (size_t i = 0; i < now.points.size(); ++i)
                VERIFY_NEAR(length(now.points[i] - before.points[i]), 0, 3);
            before = now;
        }
        for (size_t i = 0; i < pot.points.size(); ++i)
            VERIFY_NEAR(length(before.points[i] - pot.points[i]), 0, 1e-9);
    }
};

REGISTER_TEST(OpeningTest)
#include "OpeningTest.moc"
