#pragma once

#include "clay/Section.h"

#include <QColor>
#include <QImage>

namespace pottery
{

/// A small lit picture of a pot on a clear ground, drawn on the CPU so that any thread can ask for one.
QImage portrait(const Section& section, QColor colour, int size);

} // namespace pottery
