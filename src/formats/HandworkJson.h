#pragma once

#include "clay/Handwork.h"
#include "formats/Json.h"

namespace pottery
{

/// These add to a pot file, and read from it, the keys `additions` and `cuts`.
void writeHandwork(const Handwork& handwork, nlohmann::ordered_json& root);
Handwork handworkFrom(const Field& root);

/// Refuses more than a pot may have, in the name of a field.
void checkLimits(const Handwork& handwork, const Field& field);

} // namespace pottery
