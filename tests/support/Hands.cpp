#include "support/Hands.h"

#include "clay/Noise.h"
#include "storage/PieceLibrary.h"
#include "support/Geometry.h"

namespace pottery
{

Hands::Hands(const Form& form) : history({.form = form})
{
    building.camera = orbit(form.height() / 2, 1300, 15);
}

bool Hands::press(const Path& places)
{
    if (!building.take(0, building.camera.project(places.front())))
        return false;
    for (const Vec3 place : resampled(places, 1 + static_cast<int>(lengthOf(places) / 6)))
        building.drag(std::array{Touch{0, building.camera.project(place)}});
    return true;
}

bool Hands::draw(Building::Tool tool, const Path& places)
{
    building.tool = tool;
    const bool isHeld = press(places);
    lift();
    return isHeld;
}

Pot withParts(const Form& form, std::initializer_list<ReadyMade> parts)
{
    Pot pot{.form = form};
    for (const ReadyMade part : parts)
        pot.handwork.add(readyMade(part, Body(form, pot.handwork), freeTurnFor(part, pot.handwork)));
    return pot;
}

Pot scribbledPot(const Form& form, std::uint32_t seed, int actions)
{
    Dice dice(seed);
    const auto among = [&](size_t count) { return static_cast<int>(dice() * static_cast<double>(count)); };
    Hands hands(form);
    for (int action = 0; action < actions; ++action) {
        hands.building.wheelTurn = dice();
        hands.building.makesStraps = dice() < 0.3;
        if (const double choice = dice(); choice < 0.25) {
            hands.building.place(static_cast<ReadyMade>(among(readyMadeNames.size())));
        } else {
            const double height = dice() * form.height();
            Path path{placeOf({radiusAt(form.outline, height), height}, 0.25 + 0.5 * dice())};
            for (int leg = 1 + among(9); leg > 0; --leg)
                path.push_back(path.back() + Vec3{dice() - 0.5, dice() - 0.5, 0} * 130);
            hands.draw(static_cast<Building::Tool>(choice < 0.65 ? 0 : choice < 0.75 ? 1 : among(13)), path);
        }
        if (dice() < 0.4)
            hands.building.adjust({30 * (dice() - 0.5), 0, 0.6 + dice(), 1 + among(5)});
    }
    return hands.pot();
}

Pot carvedTeapot()
{
    const PieceLibrary library{GlazeLibrary()};
    Pot pot = library.potOf(*std::ranges::find(library.all(), "teapot", &Piece::id));
    Cut wave{.kind = Cut::Kind::Comb, .width = 7, .count = 8};
    Cut leaf{.count = 8};
    for (int step = 0; step <= 40; ++step) {
        const double angle = 2 * pi * step / 40;
        wave.points.push_back({static_cast<int>(17'500 + 250 * std::sin(angle)), step * 31});
        leaf.points.push_back(
            {static_cast<int>(14'500 + 1900 * std::cos(angle)), static_cast<int>(600 + 520 * std::sin(angle))});
    }
    for (const Cut& cut :
         {wave, leaf, Cut{.kind = Cut::Kind::Relief, .width = 18, .count = 8, .points = {{14'500, 600}}}})
        pot.handwork.cuts.push_back(std::make_shared<const Cut>(cut));
    return pot;
}

} // namespace pottery
