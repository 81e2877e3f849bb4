#pragma once

#include "glaze/Maps.h"

namespace pottery
{

inline constexpr qsizetype mostGlbBytes = 3'000'000;

/// Binary glTF, in metres, with Y up and the maps embedded. It is smaller than `mostGlbBytes`.
QByteArray glbOf(const Pot& pot, const Maps& maps);

} // namespace pottery
