#pragma once

#include "clay/Pot.h"

#include <QImage>

namespace pottery
{

/// A small lit picture of a pot on a clear ground, drawn on the CPU so that any thread can ask for one.
QImage portrait(const Pot& pot, int size);

} // namespace pottery
