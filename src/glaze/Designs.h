#pragma once

#include "clay/Decoration.h"
#include "mesh/Atlas.h"

namespace pottery
{

/// A bowl is seen inside as well as out, and a plate only from above.
enum class Openness { Closed, Bowl, Plate };
Openness opennessOf(const Section& section);

/// The ware's own design, fitted to one pot's body.
std::vector<SharedMark> designMarks(const Decoration& decoration, const Surface& surface);

/// The same for its lid, straightened.
std::vector<SharedMark> lidMarks(const Decoration& decoration, const Surface& lid);

} // namespace pottery
