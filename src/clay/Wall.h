#pragma once

#include "clay/Form.h"

#include <optional>

namespace pottery
{

/// The thickest wall that leaves the outline's neck open and has room for a floor and a lip.
double thickestWall(const Outline& outline);

/// The form's wall must be at most `thickestWall` of its outline.
Section sectionOf(const Form& form);

struct WallRange {
    double thinnest = 0;
    double thickest = 0;
};

/// Gives a form the wall that uses up its lump, or the thickest allowed if that leaves clay over, and returns its
/// section. Nothing if even the thinnest takes more.
std::optional<Section> fitWall(Form& form, WallRange range);

} // namespace pottery
