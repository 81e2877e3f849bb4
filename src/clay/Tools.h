#pragma once

#include "clay/ClaySettings.h"
#include "clay/Outline.h"

namespace pottery
{

enum class Tool { Hand, Fingertip, Edge, Sponge, Rib, Pull, Rim, Trim };

/// How far above and below itself a tool moves the wall.
double reachOf(Tool tool, const Outline& outline, const ClaySettings& settings);

/// The effect at `away` reaches from the finger: 1 under it and 0 from one reach on.
double falloff(Tool tool, double away);

/// The height at which a neck begins above a height, or infinity if the pot has none there.
double neckAbove(const Outline& outline, double height);

/// Moves the wall at a height outward by `distance`, or inward if that is negative, and its neighbours by less.
/// The wall slows as it nears a radius limit and never passes it. Nothing above `ceiling` moves.
void pushWall(Outline& outline, Tool tool, double height, double distance, const ClaySettings& settings,
              double ceiling = INFINITY);

/// Scales the outline's heights so that the rim rises by `distance`, within the height limits.
void raiseRim(Outline& outline, double distance, const ClaySettings& settings);

/// Evens out the wall around a height, as a sponge does when it travels `distance`.
void smoothWall(Outline& outline, double height, double distance, const ClaySettings& settings);

} // namespace pottery
