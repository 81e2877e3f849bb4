#include "mesh/Vessel.h"

#include "handwork/WholeMeasures.h"
#include "mesh/MeshPicker.h"
#include "mesh/PotMesh.h"
#include "support/Check.h"
#include "support/Geometry.h"
#include "support/Hands.h"
#include "support/Pots.h"
#include "support/Register.h"

#include <set>

using namespace pottery;

namespace
{

WholeMeasures wholeOf(const Pot& pot)
{
    return measureWhole(pot, pot.form.section());
}

/// The mean radius of the ring that is a share of the way between a part's fillets.
double girthAt(const PartShape& part, double share, int endRings = PartShape::filletRings)
{
    const int index = qRound(std::lerp(PartShape::filletRings, part.rings() - 1 - endRings, share));
    double sum = 0;
    for (const Vec3 point : part.ring(index))
        sum += length(point - part.middleOf(index));
    return sum / part.around;
}

} // namespace

class VesselTest : public QObject
{
    Q_OBJECT

private slots:
    void everyReadyMadeFitsEveryForm_data() { addTestFormRows(); }

    void everyReadyMadeFitsEveryForm()
    {
        const double plain = wholeOf({currentForm()}).clay;
        for (size_t kind = 0; kind < readyMadeNames.size(); ++kind) {
            const Pot pot = withParts(currentForm(), {static_cast<ReadyMade>(kind)});
            const Vessel vessel(pot);
            const char* name = readyMadeNames[kind].data();
            for (const Vertex& vertex : meshOf(pot, {.segments = 24, .tolerance = 1}).vertices)
                QVERIFY2(std::abs(length(toVec3(vertex.normal)) - 1) < 1e-3 &&
                             std::isfinite(length(toVec3(vertex.position))),
                         name);
            const double added = wholeOf(pot).clay - plain;
            QVERIFY2(vessel.parts.empty() ? std::abs(added) < 0.04 * plain : added > 0, name);
            for (const PartShape& part : vessel.parts)
                QVERIFY2(std::ranges::min(part.points, {}, &Vec3::y).y >= -vessel.lift - 1e-9, name);
        }
    }

    void aThinnedPartHasFewerTrianglesAndTheSameSkin()
    {
        constexpr double tolerance = 0.2;
        const Vessel vessel(withParts(startingCylinder(), {ReadyMade::Handle, ReadyMade::Spout, ReadyMade::Lid}));
        QCOMPARE(vessel.parts.size(), 3);
        for (const PartShape& part : vessel.parts) {
            Mesh whole;
            Mesh thinned;
            part.appendTo(whole);
            part.appendTo(thinned, tolerance);
            QCOMPARE(whole.vertices.size(), size_t(part.rings()) * (part.around + 1));
            QVERIFY(thinned.indices.size() < whole.indices.size());
            const size_t stride = part.around + 1;
            for (size_t at = 0; at < whole.vertices.size(); ++at) {
                const Vec3 place = toVec3(whole.vertices[at].position);
                double nearest = INFINITY;
                for (size_t kept = at % stride; kept + stride < thinned.vertices.size(); kept += stride) {
                    const Vec3 from = toVec3(thinned.vertices[kept].position);
                    const Vec3 line = toVec3(thinned.vertices[kept + stride].position) - from;
                    const double share = std::clamp(dot(place - from, line) / (dot(line, line) + 1e-12), 0.0, 1.0);
                    nearest = std::min(nearest, length(from + line * share - place));
                }
                VERIFY_NEAR(nearest, 0, 1.5 * tolerance);
            }
        }
    }

    void aSpoutsHoleIsLeftOutOnlyUnderALidThatIsOn()
    {
        const auto isPierced = [](const Pot& pot, const MeshOptions& options) {
            const Mesh mesh = meshOf(pot, options);
            const std::set used(mesh.indices.begin(), mesh.indices.end());
            for (std::uint32_t index = 0; index < mesh.vertices.size(); ++index) {
                if (mesh.vertices[index].uv[1] <= 1 && !used.contains(index))
                    return true;
            }
            return false;
        };
        const Pot teapot = withParts(startingCylinder(), {ReadyMade::Spout, ReadyMade::Lid});
        QVERIFY(!isPierced(teapot, {.isOnlyLookedAt = true}));
        QVERIFY(isPierced(teapot, {.lidLift = 0.1, .isOnlyLookedAt = true}));
        QVERIFY(isPierced(teapot, {}));
        QVERIFY(isPierced(withParts(startingCylinder(), {ReadyMade::Spout}), {.isOnlyLookedAt = true}));
    }

    void aLookDownTheSpoutOfAShutPotEndsInTheSpout()
    {
        const Pot teapot = withParts(startingCylinder(), {ReadyMade::Spout, ReadyMade::Lid});
        const PartShape spout = Vessel(teapot).parts.front();
        const Vec3 tip = spout.middleOf(spout.crest);
        const Vec3 way = unit(spout.middleOf(spout.crest + 3) - tip + Vec3{0.01, 0, 0.02});
        const auto hit = MeshPicker(meshOf(teapot, {.isOnlyLookedAt = true})).pick({tip - way * 20, way});
        QVERIFY(hit && hit->uv.y > 1 &&
                length(hit->position - tip) < 1.01 * length(spout.middleOf(spout.crest + 4) - tip));
    }

    void partsFollowTheWall()
    {
        Pot pot =
            withParts(startingCylinder(), {ReadyMade::Handle, ReadyMade::Spout, ReadyMade::Feet, ReadyMade::Lobes});
        pot.form = testForms().at("vase");
        const Vessel vessel(pot);
        for (const PartShape& part : vessel.parts) {
            for (const Vec3 edge : part.ring(0))
                VERIFY_NEAR(length(vessel.body.nearest(edge).position - edge), 0, 0.1);
            if (part.kind != PartShape::Kind::Foot)
                QVERIFY(vessel.body.gapAt(part.spine[part.spine.size() / 2]).distance > 5);
        }
    }

    void aHandleThinsDownwardWhicheverWayItWasDrawn()
    {
        for (const bool isDownward : {true, false}) {
            const Anchor top{1.85, 0};
            const Anchor bottom{1.25, 0};
            Pot pot{startingCylinder()};
            pot.handwork.add(Limb{.from = isDownward ? top : bottom,
                                  .to = isDownward ? bottom : top,
                                  .path = {{}, {35, 0, 0}, {45, 0, 0}, {35, 0, 0}, {}}});
            const Vessel vessel(pot);
            const double upper = girthAt(vessel.parts.at(0), isDownward ? 0.1 : 0.9);
            const double lower = girthAt(vessel.parts.at(0), isDownward ? 0.9 : 0.1);
            VERIFY_NEAR(upper / lower, 1.35, 0.2);
        }
    }

    void aLongFootHasAnAnkleAndAShortOneHasNone()
    {
        const auto pawOverAnkle = [](double length) {
            Pot pot{startingCylinder()};
            pot.handwork.add(Feet{.length = length});
            const Vessel vessel(pot);
            constexpr int soleRings = 3;
            return girthAt(vessel.parts.at(0), 1, soleRings) / girthAt(vessel.parts.at(0), 0.75, soleRings);
        };
        QVERIFY(pawOverAnkle(50) > 1.25);
        QVERIFY(pawOverAnkle(Feet::shortest) <= 1);
    }

    void feetStandLevel()
    {
        for (const char* name : {"cylinder", "tea bowl", "pointed"}) {
            const Pot pot = withParts(testForms().at(name), {ReadyMade::Dent, ReadyMade::Flatten, ReadyMade::FourFeet});
            const Vessel vessel(pot);
            QCOMPARE(vessel.parts.size(), 4);
            for (const PartShape& foot : vessel.parts) {
                for (const Vec3 sole : foot.ring(foot.rings() - 3))
                    VERIFY_NEAR(sole.y, -vessel.lift, 1e-9);
            }
            QCOMPARE(meshOf(pot).lowest.y, 0.0);
        }
    }

    void aLidFitsTheMouth_data() { addTestFormRows(); }

    void aLidFitsTheMouth()
    {
        const Vessel vessel(withParts(currentForm(), {ReadyMade::Lid}));
        const PartShape& lid = vessel.parts.at(0);
        const std::span<const Point> section = vessel.body.surface().section().points;
        const Point flange = pointOf(lid.at(lid.crest - 2, 0));
        const Point edge = pointOf(lid.at(lid.crest, 0));
        QVERIFY(edge.radius >= vessel.body.crest().radius - 1 && flange.height < vessel.body.crest().height);
        VERIFY_NEAR(edge.height, vessel.body.crest().height, 0.2);
        const Body::Place nearest = vessel.body.nearest(placeOf(flange, 0), Body::Face::Inner);
        VERIFY_NEAR(dot(placeOf(flange, 0) - nearest.position, nearest.normal), 2, 1.999);
        QVERIFY(distanceTo(section, flange) > 0);
    }

    void bothFacesOfTheWallMoveTogether()
    {
        const Form form = startingCylinder();
        for (const ReadyMade kind : {ReadyMade::Dent, ReadyMade::Flatten, ReadyMade::Lobes, ReadyMade::Flutes}) {
            const Body body(form, withParts(form, {kind}).handwork);
            double farthest = 0;
            for (int step = 0; step < 96; ++step) {
                const Point outer = body.warp()({65, 82}, step / 96.0);
                VERIFY_NEAR(outer.radius - body.warp()({55, 82}, step / 96.0).radius, 10, 1e-6);
                VERIFY_NEAR(length(body.warp().undone(outer, step / 96.0) - Point{65, 82}), 0, 0.1);
                farthest = std::max(farthest, std::abs(outer.radius - 65));
            }
            QVERIFY(farthest > 3);
        }
    }

    void aSpoutIsHollowAndOpensIntoThePot()
    {
        Hands hands;
        hands.draw(Building::Tool::Spout, {{64, 70, 0}, {120, 70, 0}});
        const Path spine = Vessel(hands.pot()).parts.at(0).spine;
        const Vec3 inward = unit(spine.front() - spine.back());
        const auto hit = MeshPicker(meshOf(hands.pot())).pick({spine.back() - inward * 20, inward});
        VERIFY_NEAR(hit.value_or(MeshPicker::Hit{}).position.x, -55, 0.5);
    }

    void capacityStopsAtTheLowestOpening()
    {
        const WholeMeasures plain = wholeOf({startingCylinder()});
        const auto heldUpTo = [](double height) { return pi * 55 * 55 * (height - 11.5) / 1000; };
        Hands hands;
        hands.draw(Building::Tool::Spout, {{64, 40, 0}, {110, 60, 0}, {120, 90, 0}});
        VERIFY_NEAR(wholeOf(hands.pot()).capacity, heldUpTo(90), 30);
        const WholeMeasures wavy = wholeOf(withParts(startingCylinder(), {ReadyMade::Wave}));
        VERIFY_NEAR(wavy.capacity, heldUpTo(150 - (wavy.height - 150)), 20);
        const WholeMeasures mug =
            wholeOf(withParts(startingCylinder(), {ReadyMade::Handle, ReadyMade::Lid, ReadyMade::Feet}));
        VERIFY_NEAR(mug.capacity, plain.capacity, 1e-6);
        QVERIFY(mug.height > plain.height + 50 && mug.width > plain.width + 30 && mug.clay > plain.clay + 50);
    }
};

REGISTER_TEST(VesselTest)
#include "VesselTest.moc"
