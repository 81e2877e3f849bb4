#pragma once

#include "clay/Outline.h"

namespace pottery
{

/// The area that two silhouettes share over the area that either covers, at true size and standing on one wheel.
double overlap(const Outline& a, const Outline& b);

/// An overlap as a visitor sees it: 0 for the one that they started with, and 1 for as near as fingers come.
double likeness(double overlapNow, double overlapAtStart);

} // namespace pottery
