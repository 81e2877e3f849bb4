#pragma once

#include "clay/Section.h"
#include "mesh/Lathe.h"

namespace pottery
{

/// The rings of one closed shell with a flat base, which a printer need not bridge. They have no normals or texture.
std::vector<Ring> printRings(const Section& section, double wall);

} // namespace pottery
