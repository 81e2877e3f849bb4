#pragma once

#include "clay/Form.h"
#include "formats/Json.h"

namespace pottery
{

inline constexpr std::array<std::string_view, 4> lipNames{"round", "tapered", "flat", "rolled"};

/// The outline, and whatever else the form has beyond a lump and an even wall.
void writeForm(const Form& form, nlohmann::ordered_json& root);
Form formFrom(const Field& root);

} // namespace pottery
