#pragma once

#include "mesh/Body.h"

namespace pottery
{

/// What one tap adds.
enum class ReadyMade {
    Handle,
    Handles,
    LevelHandles,
    Arch,
    Lugs,
    Horns,
    Spout,
    Lip,
    Lid,
    FlatLid,
    TallLid,
    Feet,
    FourFeet,
    Dent,
    Wave,
    Flatten,
    Square,
    Lobes,
    Flutes
};
inline constexpr std::array<std::string_view, 19> readyMadeNames{
    "handle",   "handles", "level-handles", "arch", "lugs", "horns",   "spout",  "lip",   "lid",   "flat-lid",
    "tall-lid", "feet",    "four-feet",     "dent", "wave", "flatten", "square", "lobes", "flutes"};

/// The turn that is at the right of someone who faces a pot that has not been turned.
inline constexpr double rightHandTurn = 0.75;

/// Placed and sized as a potter would on this body. It lies at `turn`, and about `along` if that is given.
Addition readyMade(ReadyMade kind, const Body& body, double turn, std::optional<double> along = {});

/// The one that is most like an addition. Of handles that stand alike, it names the single one.
ReadyMade readyMadeLike(const Addition& addition);

/// The turn at which it is best seen from where `right` is at the right, and is clear of what is on the pot already.
double freeTurnFor(ReadyMade kind, const Handwork& handwork, double right = rightHandTurn);

} // namespace pottery
