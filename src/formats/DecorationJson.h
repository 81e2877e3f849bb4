#pragma once

#include "clay/Decoration.h"
#include "formats/Json.h"

namespace pottery
{

/// The keys `glaze`, `dip` and `marks` of a pot file.
void writeDecoration(const Decoration& decoration, nlohmann::ordered_json& root);
Decoration decorationFrom(const Field& root);

} // namespace pottery
