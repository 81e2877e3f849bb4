#pragma once

#include "clay/Form.h"
#include "mesh/Lathe.h"

namespace pottery
{

/// The rings of one closed shell, with no normals or texture. Unless a foot ring was trimmed, its base is flat, so that
/// a printer need not bridge it.
std::vector<Ring> printRings(const Form& form, const Section& section);

} // namespace pottery
