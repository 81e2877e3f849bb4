#pragma once

#include "clay/ClaySettings.h"
#include "clay/Outline.h"

namespace pottery
{

enum class Tool { Hand, Fingertip, Edge, Sponge };

/// Moves the wall at a height outward by `distance`, or inward if that is negative, and its neighbours by less.
/// The wall slows as it nears a radius limit and never passes it.
void pushWall(Outline& outline, Tool tool, double height, double distance, const ClaySettings& settings);

/// Scales the outline's heights so that the rim rises by `distance`, within the height limits.
void raiseRim(Outline& outline, double distance, const ClaySettings& settings);

/// Evens out the wall around a height, as a sponge does when it travels `distance`.
void smoothWall(Outline& outline, double height, double distance, const ClaySettings& settings);

} // namespace pottery
