#include "mesh/RoundedCube.h"
#include "support/Check.h"
#include "support/Geometry.h"
#include "support/Register.h"

#include <set>

using namespace pottery;

class RoundedCubeTest : public QObject
{
    Q_OBJECT

private slots:
    void everyGridAndRadiusGivesAClosedShellWithNoVertexTwice()
    {
        for (int grid = 0; grid < 64; ++grid) {
            const int x = 1 + grid % 4;
            const int y = 1 + grid / 4 % 4;
            const int z = 1 + grid / 16;
            for (const Vec3 size : {Vec3{80, 80, 80}, Vec3{200, 80, 130}}) {
                for (const double radius : {0.0, 1e-4, 7.0, 20.0, 39.9, 40.0}) {
                    const Mesh mesh = meshOf(RoundedCube{{x, y, z}, size, radius});
                    const int onFaces = 2 * ((x - 1) * (y - 1) + (x - 1) * (z - 1) + (y - 1) * (z - 1));
                    QCOMPARE(mesh.vertices.size(), 8 + 4 * (x + y + z - 3) + onFaces);
                    QCOMPARE(mesh.indices.size(), 3 * 4 * (x * y + x * z + y * z));
                    VERIFY_SOUND(shellFault(mesh));
                    std::set<std::array<float, 3>> places;
                    for (const Vertex& vertex : mesh.vertices) {
                        QVERIFY(places.insert(vertex.position).second);
                        VERIFY_NEAR(length(toVec3(vertex.normal)), 1, 1e-6);
                        QVERIFY(dot(toVec3(vertex.normal), toVec3(vertex.position)) > 0);
                    }
                }
            }
        }
    }

    void ringsComeFirstThenTheTopThenTheBottom()
    {
        const Mesh mesh = meshOf(RoundedCube{{2, 1, 3}, {2, 1, 3}, 0});
        const std::vector<Vec2> ring{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}, {2, 3}, {1, 3}, {0, 3}, {0, 2}, {0, 1}};
        std::vector<Vec3> expected;
        for (const double y : {0, 1}) {
            for (const Vec2 place : ring)
                expected.push_back({place.x, y, place.y});
        }
        expected.insert(expected.end(), {{1, 1, 1}, {1, 1, 2}, {1, 0, 1}, {1, 0, 2}});
        QCOMPARE(mesh.vertices.size(), expected.size());
        for (size_t i = 0; i < expected.size(); ++i)
            VERIFY_NEAR(length(toVec3(mesh.vertices[i].position) + Vec3{1, 0.5, 1.5} - expected[i]), 0, 1e-6);
    }

    void aVertexIsOneRadiusAlongItsNormalFromTheShrunkBox()
    {
        for (const Vertex& vertex : meshOf(RoundedCube{{9, 5, 12}, {100, 60, 80}, 22}).vertices) {
            const Vec3 place = toVec3(vertex.position);
            const Vec3 inner{std::clamp(place.x, -28.0, 28.0), std::clamp(place.y, -8.0, 8.0),
                             std::clamp(place.z, -18.0, 18.0)};
            VERIFY_NEAR(length(inner + toVec3(vertex.normal) * 22 - place), 0, 1e-4);
        }
    }

    void volumeAndAreaMatchTheirFormulas()
    {
        for (const Vec3 size : {Vec3{100, 100, 100}, Vec3{160, 100, 120}}) {
            for (const double r : {0, 10, 30, 50}) {
                const Mesh mesh = meshOf(RoundedCube{{80, 50, 60}, size, r});
                const Vec3 core = size - Vec3{2, 2, 2} * r;
                const double faces = 2 * (core.x * core.y + core.x * core.z + core.y * core.z);
                const double edges = core.x + core.y + core.z;
                const double volume = core.x * core.y * core.z + faces * r + pi * r * r * (edges + 4 * r / 3);
                VERIFY_NEAR(volumeOf(mesh) * 1000 / volume, 1, 0.002);
                VERIFY_NEAR(areaOf(mesh) / (faces + 2 * pi * r * edges + 4 * pi * r * r), 1, 0.002);
            }
        }
    }

    void otherValuesAreClamped()
    {
        const RoundedCube clamped = sensible(RoundedCube{{0, -3, 9999}, {40, 100, 1e30}, 70});
        QVERIFY(clamped == (RoundedCube{{1, 1, 256}, {40, 100, 1e6}, 20}));
        VERIFY_SOUND(shellFault(meshOf(sensible(RoundedCube{{2, 2, 2}, {NAN, -1, 0}, NAN}))));
    }
};

REGISTER_TEST(RoundedCubeTest)
#include "RoundedCubeTest.moc"
