#pragma once

#include "clay/Decoration.h"
#include "formats/Json.h"

namespace pottery
{

/// The keys `glaze`, `dip` and `marks` of a pot file.
/// Paint on a part that is not `present` is left out, since that has been taken off.
void writeDecoration(const Decoration& decoration, std::span<const int> present, nlohmann::ordered_json& root);
Decoration decorationFrom(const Field& root);

} // namespace pottery
