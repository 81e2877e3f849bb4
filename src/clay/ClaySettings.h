#pragma once

#include <algorithm>

namespace pottery
{

/// How the clay starts and how far it may be shaped. Lengths are millimetres.
struct ClaySettings {
    /// Facets around the pot.
    int segments = 96;

    /// The cylinder that the medium lump opens into.
    int layerCount = 120;
    double layerHeight = 1.25;
    double radius = 65;
    double thickness = 10;

    double minRadius = 10;
    double maxRadius = 175;
    double minHeight = 15;
    double maxHeight = 400;
    double minWall = 3;
    double maxWall = 12;

    /// How many layers above and below itself the broad hand reaches. The other tools reach a share of that.
    int influenceLayers = 60;
    /// How far the clay moves for each millimetre of the finger's travel.
    double touchPower = 1;

    /// A pot is never lower than five walls, whatever `minHeight` allows.
    [[nodiscard]] double lowestPot() const { return std::max(minHeight, 5 * minWall); }

    friend bool operator==(const ClaySettings&, const ClaySettings&) = default;
};

/// The nearest settings that make sense: every value in its range, and the starting cylinder within the limits.
ClaySettings sensible(ClaySettings settings);

} // namespace pottery
