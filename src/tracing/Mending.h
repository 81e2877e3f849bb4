#pragma once

#include <vector>

// Repairs to a silhouette's radii, which are in pixels, one for each row from the top.
namespace pottery
{

/// Replaces the radii between two rows with a curve that goes on as the wall did beyond them.
void bridge(std::vector<double>& radii, int above, int below);

/// The far side of a wavy rim comes down to the widest row in steps. They are filled in, so that it is an ellipse
/// again. A neck or a knob makes a deeper step, and stays.
void fillScallops(std::vector<double>& radii);

/// Where a thin band is the colour of the ground, the edge is lost for a few rows. That shows as a nick in a wall which
/// runs straight on past it.
void fillNicks(std::vector<double>& radii);

} // namespace pottery
