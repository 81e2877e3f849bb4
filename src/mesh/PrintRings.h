#pragma once

#include "clay/Form.h"
#include "mesh/Lathe.h"

namespace pottery
{

/// The rings of one closed shell, with no normals or texture. Unless it has a trimmed foot ring or feet, its base is
/// flat, so that a printer need not bridge it, and broad enough to hold to the bed. It may begin a little above y = 0.
std::vector<Ring> printRings(const Form& form, const Section& section, bool hasFeet = false);

} // namespace pottery
