#pragma once

#include "clay/Vec.h"

#include <array>
#include <cstdint>

namespace pottery
{

struct Softbox {
    Vec3 toward;
    /// Half of its width and of its height, in radians.
    Vec2 half;
    /// Of a card, this is how bright it looks.
    double power = 0;
    /// An umbrella, and not a box.
    bool isRound = false;

    [[nodiscard]] Vec3 across() const { return unit(cross({0, 1, 0}, toward)); }
    [[nodiscard]] Vec3 along() const { return cross(toward, across()); }
};

/// How a photographer has set up the studio.
struct Staging {
    /// The first is the key light.
    std::array<Softbox, 2> lamps;
    /// They show only in a glaze, and tell the eye that it is glass.
    std::array<Softbox, 3> cards;
    /// How bright the room is, and how much brighter toward the first card.
    double room = 0;
    double fill = 0;
    /// The colour of all the light but the key's, which is white.
    Vec3 shade{1, 1, 1};

    /// The paper that the pot stands on and before.
    struct Paper {
        Vec3 tint{1, 1, 1};
        /// How bright it is at the pot's foot, and far up behind it.
        double near = 0;
        double far = 0;
        /// How far to the left its brightest place is, and how fast the light falls away from there.
        double pool = 0;
        double falloff = 0.09;
        /// From 0, for a fresh roll, to 1.
        double wear = 0;
        std::uint32_t seed = 0;
        /// How coarse it is, from 0 for card to 1 for felt.
        double nap = 0;
        /// How much warmer its light grows for each radius to the right, and up.
        Vec2 drift;
    } paper;
    /// How much more light the pot is given than in the kiosk.
    double exposure = 1;
    /// How much of the glaze's reflections a polarising filter lets through.
    double glare = 1;
    /// The share of the usual angle that the camera looks down by.
    double steepness = 1;
    /// In degrees. A long lens stands far off.
    double fieldOfView = 12;
    /// In degrees. No tripod is quite level.
    double roll = 0;
    /// How much more of the picture the pot fills than usual.
    double closeness = 1;
};

/// The kiosk's own lights, for pictures that are seen beside its screens or in a row.
Staging kioskStaging();

/// For one pot's photograph. A dark pot gets pale paper, and the rest is left to the seed. For one that `showsInside`,
/// the camera and the key light look well down.
Staging stagingFor(double albedo, std::uint32_t seed, bool showsInside = false);

} // namespace pottery
