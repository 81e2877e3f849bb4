#include "handwork/Building.h"

#include "handwork/PartsLikeness.h"
#include "mesh/Spine.h"
#include "support/Check.h"
#include "support/Geometry.h"
#include "support/Hands.h"
#include "support/Pots.h"
#include "support/Register.h"

using namespace pottery;

namespace
{

using With = Building::Tool;

/// Out from the right of the starting cylinder, and back.
const Path loop{{64, 120, 0}, {95, 128, 0}, {115, 105, 0}, {110, 65, 0}, {88, 45, 0}, {62, 42, 0}};

Limb onlyLimb(const Handwork& handwork)
{
    const std::vector<Limb> limbs = handwork.each<Limb>();
    return limbs.size() == 1 ? limbs.front() : Limb{.count = 0};
}

double distanceFrom(const Path& path, Vec3 place)
{
    return length(std::ranges::min(resampled(path, 200), {}, [&](Vec3 on) { return length(on - place); }) - place);
}

} // namespace

class BuildingTest : public QObject
{
    Q_OBJECT

private slots:
    void aHandleFollowsTheFingerAndIsStuckOnWhereItComesBack()
    {
        Hands hands;
        QVERIFY(hands.press({loop.begin(), loop.begin() + 3}));
        const Body body(hands.pot().form, Handwork());
        const Limb horn = onlyLimb(hands.building.handwork());
        QVERIFY(horn.count == 1 && !horn.to && hands.pot().handwork.empty());
        VERIFY_NEAR(length(spineOf(horn, body, 0, 100).back() - loop[2]), 0, 3);
        hands.lift();
        QCOMPARE(nameOf(hands.pot().handwork.additions.at(0)), "horn");
        hands.history.undo(UndoGroup::Building);
        QVERIFY(hands.pot().handwork.empty());

        hands.draw(With::Handle, loop);
        QCOMPARE(nameOf(hands.pot().handwork.additions.at(0)), "handle");
        for (const Vec3 place : spineOf(onlyLimb(hands.pot().handwork), body, 0, 100))
            VERIFY_NEAR(distanceFrom(loop, place), 0, 6);
    }

    void aLineMayBeginOnTheFaceArchOverOrLieLevel()
    {
        const auto drawn = [](const Path& path) {
            Hands hands;
            hands.draw(With::Handle, path);
            return readyMadeLike(hands.pot().handwork.additions.at(0));
        };
        QCOMPARE(drawn({{0, 110, 65}, {110, 120, 0}, {110, 50, 0}, {0, 50, 65}}), ReadyMade::Handle);
        QCOMPARE(drawn({{-64, 130, 0}, {-80, 190, 0}, {0, 235, 0}, {80, 190, 0}, {64, 130, 0}}), ReadyMade::Arch);
        QCOMPARE(drawn({{-25, 100, 60}, {0, 108, 65}, {25, 100, 60}}), ReadyMade::LevelHandles);
        QCOMPARE(drawn({{0, 80, 65}, {0, 80, 65}}), ReadyMade::Handle);
        QVERIFY2(!Hands().draw(With::Handle, {{150, 80, 0}, {190, 80, 0}}), "Beside the pot, a finger turns it.");
    }

    void aHandleIsRepeatedMovedAndPulledOff()
    {
        Hands hands;
        hands.draw(With::Handle, loop);
        hands.building.adjust({.count = 9});
        QCOMPARE(Vessel(hands.pot()).parts.size(), 4);
        hands.building.adjust({.count = 2});
        const Vessel pair(hands.pot());
        VERIFY_NEAR(length(turned(pair.parts[0].spine[9], 0.5) - pair.parts[1].spine[9]), 0, 1e-6);

        const Vec3 grip = placeAlong(pair.parts[0].spine, lengthOf(pair.parts[0].spine) / 2);
        hands.draw(With::Lid, {grip, grip - Vec3{0, 20, 0}});
        QCOMPARE(hands.building.tool, With::Handle);
        VERIFY_NEAR(Vessel(hands.pot()).parts[0].spine.front().y, pair.parts[0].spine.front().y - 20, 1);
        hands.history.undo(UndoGroup::Building);
        hands.draw(With::Handle, {grip, grip + Vec3{70, 0, 0}});
        QVERIFY(hands.pot().handwork.empty());
    }

    void tapsTryOutKindsAndKeepWhatHasBeenTouched()
    {
        Hands hands;
        for (const ReadyMade kind : {ReadyMade::Handle, ReadyMade::Arch, ReadyMade::Handle, ReadyMade::Spout})
            hands.building.place(kind);
        const std::vector<Limb> limbs = hands.pot().handwork.each<Limb>();
        QCOMPARE(limbs.size(), 2);
        VERIFY_NEAR(std::abs(std::remainder(limbs[0].from.turn - limbs[1].from.turn, 1.0)), 0.5, 1e-9);
        hands.building.place(ReadyMade::Lugs);
        hands.building.adjust({.up = -8});
        hands.building.place(ReadyMade::Horns);
        QCOMPARE(hands.pot().handwork.additions.size(), 4);
        hands.building.removeChosen();
        QCOMPARE(nameOf(hands.pot().handwork.additions.back()), "lugs");
    }

    void fingersPullALipShapeALidAndPressTheWall()
    {
        Hands hands;
        const auto last = [&] { return hands.pot().handwork.additions.back(); };
        hands.draw(With::Spout, {{-63, 147, 0}, {-83, 147, 0}});
        QCOMPARE(nameOf(last()), "lip");
        VERIFY_NEAR(Body(hands.pot().form, hands.pot().handwork).at({2, 0.25}).position.x, -83, 5);
        hands.draw(With::Spout, {{64, 50, 0}, {100, 70, 0}, {120, 130, 0}});
        QCOMPARE(nameOf(last()), "spout");

        hands.draw(With::Lid, {{0, 60, 65}, {0, 60, 65}});
        const Lid plain = std::get<Lid>(last());
        hands.draw(With::Lid, {{0, 60, 65}, {0, 80, 65}});
        VERIFY_NEAR((std::get<Lid>(last()).dome - plain.dome) * 60, 20, 2);
        const Vec3 knob = Vessel(hands.pot()).parts.back().spine.back() - Vec3{-4, 6, 0};
        hands.draw(With::Lid, {knob, knob + Vec3{6, 10, 0}});
        VERIFY_NEAR(std::get<Lid>(last()).knobHeight - plain.knobHeight, 10, 1);
        VERIFY_NEAR(std::get<Lid>(last()).knobWidth - plain.knobWidth, 12, 1);

        hands.building.repeat = 5;
        for (const auto& [tool, name] : {std::pair(With::Dent, "dent"),
                                         {With::Wave, "wave"},
                                         {With::Flatten, "flatten"},
                                         {With::Lobes, "lobes"},
                                         {With::Flutes, "flutes"},
                                         {With::Feet, "feet"}}) {
            QVERIFY(hands.draw(tool, {{0, 40, 60}, {3, 70, 60}}));
            QCOMPARE(nameOf(last()), name);
        }
        QCOMPARE(hands.pot().handwork.each<Alteration>().at(1).count, 5);
    }

    void aCutLiesUnderTheFingerOnATurnedPot()
    {
        Hands hands;
        hands.building.wheelTurn = 0.3;
        hands.draw(With::Line, {{0, 40, 65}, {0, 110, 65}});
        const Body body(hands.pot().form, Handwork());
        const std::vector<BrushPoint>& points = hands.pot().handwork.cuts.at(0)->points;
        const auto seen = [&](BrushPoint point) {
            return turned(body.at({point.along / 1e4, point.turn / 1e4}).position, 0.3);
        };
        VERIFY_NEAR(length(seen(points.front()) - Vec3{0, 40, 65}), 0, 1);
        VERIFY_NEAR(length(seen(points.back()) - Vec3{0, 110, 65}), 0, 3);
        hands.draw(With::Stamp, {{0, 40, 65}, {0, 110, 65}});
        QCOMPARE(hands.pot().handwork.cuts.at(1)->points.size(), 4);
    }

    void aNewLimbHasNoneOfAnOldOnesPaint()
    {
        Hands hands;
        hands.building.place(ReadyMade::Handle);
        const int painted = hands.pot().handwork.parts().at(0);
        Decoration decoration;
        decoration.marks.add(std::make_shared<Mark>(BrushStroke{Pigment::Iron, 3, {{15'000, 0}}, painted}));
        hands.history.apply(Decorate{decoration});
        hands.building.removeChosen();
        hands.draw(With::Handle, loop);
        hands.building.place(ReadyMade::Spout);
        QCOMPARE(hands.pot().handwork.parts().size(), 2);
        QCOMPARE(std::ranges::count(hands.pot().handwork.parts(), painted), 0);
    }

    void tapsAddEachOfAPiecesParts()
    {
        Hands hands;
        const std::initializer_list<ReadyMade> parts{ReadyMade::Handle, ReadyMade::Lugs, ReadyMade::Lobes,
                                                     ReadyMade::Wave};
        const Pot piece = withParts(startingCylinder(), parts);
        hands.building.wanted = piece.handwork.additions;
        for (const ReadyMade part : parts)
            hands.building.place(part);
        QVERIFY(hands.pot().handwork == piece.handwork);
    }

    void aPotTakesNoMoreThanItsLimits()
    {
        Hands hands;
        for (int handle = 0; handle < Handwork::mostLimbs + 3; ++handle) {
            hands.building.place(ReadyMade::Handle);
            hands.building.adjust({.turn = 0.04});
        }
        hands.building.place(ReadyMade::Handle);
        QVERIFY(hands.building.wasRefused());
        QCOMPARE(hands.pot().handwork.additions.size(), Handwork::mostLimbs);
    }

    void likenessCountsPartsHoweverThePotIsTurned()
    {
        const Pot piece = withParts(startingCylinder(), {ReadyMade::Handles, ReadyMade::Lid});
        const Body body(piece.form, Handwork());
        const auto share = [&](const Handwork& made) { return partsLikeness(made, body, piece.handwork, body).share; };
        const auto of = [&](std::initializer_list<ReadyMade> parts) {
            return share(withParts(piece.form, parts).handwork);
        };
        Handwork turnedRound = piece.handwork;
        turnedRound.additions[0] = adjusted(turnedRound.additions[0], {.turn = 0.3}, body);
        VERIFY_NEAR(share(turnedRound), 1, 1e-6);
        QCOMPARE(of({}), 0.0);
        QCOMPARE(of({ReadyMade::Lid}), 0.5);
        QCOMPARE(of({ReadyMade::Lid, ReadyMade::Handle}), 0.75);
        QCOMPARE(of({ReadyMade::Lid, ReadyMade::Handles, ReadyMade::Feet}), 0.8);
        QVERIFY(of({ReadyMade::Lid, ReadyMade::Horns}) < 0.9);
    }
};

REGISTER_TEST(BuildingTest)
#include "BuildingTest.moc"
