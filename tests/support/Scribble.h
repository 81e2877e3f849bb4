#pragma once

#include "clay/Decoration.h"
#include "clay/Noise.h"

namespace pottery
{

/// One stroke of a child who scribbles on the turning wheel: 60 points, 2 to 3 cm apart on the starting cylinder.
inline SharedMark scribble(Dice& dice, Pigment pigment = Pigment::Cobalt, double width = 11)
{
    BrushStroke stroke{pigment, width, {}};
    double along = 1.1 + 0.85 * dice();
    double turn = dice();
    double heading = 2 * pi * dice();
    while (stroke.points.size() < 60) {
        stroke.points.push_back({static_cast<int>(along * BrushPoint::scale),
                                 static_cast<int>((turn - std::floor(turn)) * BrushPoint::scale)});
        heading += 2 * (dice() - 0.5);
        along = std::clamp(along + 0.16 * std::sin(heading), 1.1 + 0.05 * dice(), 1.95 - 0.05 * dice());
        turn += 0.055 * std::cos(heading);
    }
    return std::make_shared<Mark>(std::move(stroke));
}

/// Ten fingers make 300 points in a second.
inline Marks scribbles(size_t points, double width = 11)
{
    Dice dice(1);
    Marks marks;
    while (marks.count().points < points)
        marks.add(scribble(dice, Pigment::Cobalt, width));
    return marks;
}

} // namespace pottery
