#include "glaze/PartMaps.h"

#include "glaze/Canvas.h"
#include "glaze/Painting.h"
#include "support/Check.h"
#include "support/Geometry.h"
#include "support/Glazed.h"
#include "support/Hands.h"
#include "support/Register.h"

using namespace pottery;

namespace
{

QColor onPart(const QImage& map, const PartShape& part, double share, double turn)
{
    return map.pixelColor(static_cast<int>(mix(part.tile.x, part.tile.y, turn) * map.width()),
                          static_cast<int>(atlas::partV(share) * map.width()));
}

QColor onWall(const QImage& map, double share, double turn)
{
    return texelAt(map.copy(0, 0, map.width(), map.width()), Part::OuterWall, share, turn);
}

Pot celadonWith(std::initializer_list<ReadyMade> parts)
{
    Pot pot = withParts(startingCylinder(), parts);
    pot.decoration.glaze = shipped("longquan");
    pot.firing = Atmosphere::Reduction;
    return pot;
}

} // namespace

class PartMapsTest : public QObject
{
    Q_OBJECT

private slots:
    void glazePoolsInACutAndBreaksOnItsEdge()
    {
        Pot pot = celadonWith({});
        const Maps plain = mapsOf(pot, 1024);
        Cut ring;
        for (int turn = 0; turn <= 10'000; turn += 50)
            ring.points.push_back({15'000, turn});
        pot.handwork.cuts.push_back(std::make_shared<const Cut>(ring));
        const Maps carved = mapsOf(pot, 1024);
        const auto change = [&](double above) {
            return meanAround(carved.colour, Part::OuterWall, 0.5 + above / 145).lightness() -
                   meanAround(plain.colour, Part::OuterWall, 0.5 + above / 145).lightness();
        };
        QVERIFY(change(0) < -15 && change(2.1) > 8 && change(20) == 0);
    }

    void partsTakeTheGlazeAndTheDipAndShadeTheBody()
    {
        Pot pot = celadonWith({ReadyMade::Handle, ReadyMade::Lid, ReadyMade::Feet});
        pot.decoration.dip = {shipped("jian"), 0.55};
        const Maps maps = mapsOf(pot, 512);
        const Vessel vessel(pot);
        const QColor dark = onWall(maps.colour, 0.75, 0.25);
        const QColor green = onWall(maps.colour, 0.15, 0.25);
        const auto isNearer = [](QColor colour, QColor to, QColor than) {
            return gapBetween(colour, to) < gapBetween(colour, than);
        };
        QVERIFY(isNearer(onPart(maps.colour, vessel.parts[0], 0.25, 0.5), dark, green));
        QVERIFY(isNearer(onPart(maps.colour, vessel.parts[0], 0.85, 0.5), green, dark));
        QVERIFY(isNearer(onPart(maps.colour, vessel.parts.back(), 0.7, 0.5), dark, green));
        QVERIFY2(onPart(maps.finish, vessel.parts[1], 0.98, 0.5).green() > 180, "A sole is bare, and so rough.");
        QVERIFY(onPart(maps.finish, vessel.parts[1], 0.4, 0.5).green() < 90);
        QVERIFY(onWall(maps.finish, 0.7, rightHandTurn).red() < 0.85 * onWall(maps.finish, 0.7, 0.25).red());
    }

    void aWaresDesignGoesOnTheTopOfAnyLidUnlessItIsCleared()
    {
        for (const ReadyMade kind : {ReadyMade::Lid, ReadyMade::FlatLid}) {
            Pot pot = withParts(startingCylinder(), {kind});
            pot.decoration.glaze = shipped("delft");
            const PartShape lid = Vessel(pot).parts.at(0);
            const SurfaceGrid grid = gridOf(lid, 1024);
            const auto paintBetween = [&](double from, double to) {
                const Pigments paint = pigmentsOf(grid, pot.decoration);
                const Rows rows = grid.rowsBetween(from, to);
                double sum = 0;
                for (int y = rows.first; y < rows.end; ++y) {
                    for (int x = 0; x < grid.width(); ++x)
                        sum += paint.at(Pigment::Cobalt, x, y) / 255.0 / grid.width() / (rows.end - rows.first);
                }
                return sum;
            };
            const double edge = grid.surface().arcAt(lid.crest + 3);
            const double knob = grid.surface().arcAt(lid.rings() - 8);
            QCOMPARE(paintBetween(0, edge), 0);
            QVERIFY(paintBetween(edge, knob) > 0.05);
            QCOMPARE(paintBetween(knob, grid.surface().length()), 0);
            pot.decoration.fit = DesignFit::Cleared;
            QCOMPARE(paintBetween(edge, knob), 0);
        }
    }

    void paintGoesOnAHandleUnderTheFingerAndIsRound()
    {
        Pot pot = withParts(startingCylinder(), {ReadyMade::Handle});
        pot.body = ClayBody::Porcelain;
        PotHistory history(pot);
        const PartShape handle = Vessel(pot).parts.at(0);
        Painting painting(history);
        painting.camera = orbit(75, 1300, 0);
        painting.pigment = Pigment::Iron;
        painting.width = 6;
        QVERIFY(painting.take(0, painting.camera.project(handle.spine[handle.spine.size() / 2])));
        painting.letGo(0);
        QCOMPARE(partOf(*history.pot().decoration.marks.all().at(0)), handle.number);

        const SurfaceGrid grid = gridOf(handle, 1024);
        const Pigments paint = pigmentsOf(grid, history.pot().decoration);
        double area = 0;
        double along = 0;
        for (int y = 0; y < grid.height(); ++y) {
            int painted = 0;
            for (int x = 0; x < grid.width(); ++x)
                painted += paint.at(Pigment::Iron, x, y) > 100 ? 1 : 0;
            area += static_cast<double>(painted) * grid.row(y).texelWidth * grid.row(y).spacing;
            along += painted > 0 ? grid.row(y).spacing : 0;
        }
        VERIFY_NEAR(along, 5.7, 1);
        VERIFY_NEAR(area / (pi * along * along / 4), 1, 0.15);

        Canvas live(pot, 512);
        const QImage before = live.maps().colour.copy();
        QCOMPARE(live.paint(history.pot().decoration.marks, {}).first, 512);
        QVERIFY(live.maps().colour != before);
        QCOMPARE(live.maps().colour, Canvas(history.pot(), 512).maps().colour);
    }
};

REGISTER_TEST(PartMapsTest)
#include "PartMapsTest.moc"
