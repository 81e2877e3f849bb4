#pragma once

#include "clay/Inset.h"
#include "clay/Section.h"

#include <optional>

namespace pottery
{

/// The thickest wall that leaves the outline's neck open and has room for a floor and a lip.
double thickestWall(const Outline& outline);

/// The pot that has this outline and a wall of this thickness, which is at most `thickestWall(outline)`.
Section sectionOf(const Outline& outline, double wall);

struct WallRange {
    double thinnest = 0;
    double thickest = 0;
};

struct FittedWall {
    double thickness = 0;
    Section section;
};

/// The wall that uses up `clay` millilitres, or the thickest allowed if that leaves clay over.
/// Nothing if even the thinnest takes more. The search starts from `guess`.
std::optional<FittedWall> fitWall(const Outline& outline, double clay, WallRange range, double guess);

} // namespace pottery
