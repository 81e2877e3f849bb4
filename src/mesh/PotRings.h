#pragma once

#include "clay/Section.h"
#include "mesh/Lathe.h"

namespace pottery
{

/// How far, in millimetres, the mesh may stray from the section: about a fifth of a pixel at 1080p.
inline constexpr double screenTolerance = 0.07;

/// The rings of the pot's five parts, from the centre of the base to the centre of the floor.
/// Straight stretches get few and tight curves many, because triangles are what a PC with no GPU pays for.
std::vector<Ring> potRings(const Section& section, double tolerance = screenTolerance);

} // namespace pottery
