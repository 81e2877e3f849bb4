#pragma once

#include "clay/Outline.h"

#include <optional>

namespace pottery
{

/// The full outline of a drawn line whose height turns back at its rim. The line may run over a rim that turns out or
/// in, or under a hook and back over its top. Nothing if it turns back in another way, as rows out of order do.
std::optional<Outline> withTurnedRim(const Outline& wall, std::span<const Point> rest);

} // namespace pottery
