#pragma once

#include "clay/Noise.h"
#include "glaze/Staging.h"

#include <vector>

namespace pottery
{

/// What the sweep looks like, without the pot's shadow. Places on it are as in Sweep.h.
class Paper
{
public:
    explicit Paper(const Staging::Paper& paper);

    /// How brightly it is lit.
    [[nodiscard]] double lightAt(Vec2 flat) const;
    /// The same with its tint, its creases and its grain, as the camera sees it.
    [[nodiscard]] Vec3 seenAt(Vec2 flat) const;

private:
    /// A curved line on the paper.
    struct Mark {
        Vec2 middle;
        Vec2 way;
        double half = 0;
        double width = 0;
        double bend = 0;
        double strength = 0;
        /// A crease is lit on one side and shaded on the other. A scuff is of one tone.
        bool isCrease = false;
    };

    void crease(Dice& dice);
    void scuff(Dice& dice);
    void draw(const Mark& mark);
    [[nodiscard]] double marksAt(Vec2 flat) const;

    Staging::Paper m_paper;
    /// How much lighter the marks make each cell. Empty for a fresh roll.
    std::vector<float> m_marks;
};

} // namespace pottery
