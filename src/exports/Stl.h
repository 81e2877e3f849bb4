#pragma once

#include "clay/Pot.h"

#include <QByteArray>

namespace pottery
{

/// Binary, in millimetres, with Z up: one closed shell that has a flat base and the pot's volume of clay.
QByteArray stlOf(const Pot& pot);

} // namespace pottery
