#pragma once

#include "clay/Pot.h"

#include <QImage>

namespace pottery
{

/// All of a pot's surface laid flat, the right way round, for whoever has to approve it.
struct Unrolled {
    /// The walls, each with its half of the rim. They go round more than once, so that no word is cut by the seam.
    QImage outside;
    QImage inside;
    /// From below and from above. A bowl or a plate has all of its inside in the second.
    QImage base;
    QImage floor;
    /// Handles, spouts and lids, side by side. Null if it has none.
    QImage parts;
};

Unrolled unrolled(const Pot& pot);

} // namespace pottery
