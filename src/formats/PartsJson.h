#pragma once

#include "clay/Form.h"
#include "clay/Handwork.h"
#include "formats/Json.h"

namespace pottery
{

/// The `parts` of a piece's description, on its form. Their lengths are first multiplied by `scale`.
Handwork partsFrom(const Field& list, const Form& form, double scale);

} // namespace pottery
