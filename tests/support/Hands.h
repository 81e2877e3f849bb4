#pragma once

#include "handwork/Building.h"
#include "mesh/Polyline.h"

namespace pottery
{

/// A pot that stands still before a camera, and a finger on it.
struct Hands {
    explicit Hands(const Form& form = startingCylinder());

    PotHistory history;
    Building building{history};

    [[nodiscard]] const Pot& pot() const { return history.pot(); }
    /// Takes a finger through places in the scene, in small steps. False if it found no clay.
    bool press(const Path& places);
    void lift() { building.letGo(0); }
    bool draw(Building::Tool tool, const Path& places);
};

Pot withParts(const Form& form, std::initializer_list<ReadyMade> parts);

/// What a child leaves who tries every button, and scribbles with every tool.
Pot scribbledPot(const Form& form, std::uint32_t seed, int actions = 8);

/// A teapot with a band of combing, and eight flowers and leaves of lines round its belly.
Pot carvedTeapot();

} // namespace pottery
