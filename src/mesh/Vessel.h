#pragma once

#include "clay/Pot.h"
#include "mesh/PartShape.h"

namespace pottery
{

/// A whole pot in space: its body, whose base is at y = 0, and the parts that are stuck on it.
struct Vessel {
    /// `section` is the form's, or one on the way to it.
    Vessel(const Pot& pot, const Section& section);
    explicit Vessel(const Pot& pot) : Vessel(pot, pot.form.section()) {}

    Body body;
    /// In the order of `Handwork::parts`.
    std::vector<PartShape> parts;
    /// How far feet lift the base from the table.
    double lift = 0;

    /// What a texture coordinate covers. On a part, `along` is that of its straightened section.
    struct Spot {
        int part = 0;
        Anchor anchor;
    };
    [[nodiscard]] Spot spotAt(Vec2 uv) const;
    /// Null if there is none of that number.
    [[nodiscard]] const PartShape* part(int number) const;
};

} // namespace pottery
