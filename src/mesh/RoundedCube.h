#pragma once

#include "mesh/Mesh.h"

namespace pottery
{

/// A box with rounded edges, centred on the origin, whose faces are grids of cells.
struct RoundedCube {
    static constexpr int mostCells = 256;
    static constexpr double leastSide = 0.001;
    static constexpr double mostSide = 1e6;

    std::array<int, 3> cells{16, 16, 16};
    Vec3 size{100, 100, 100};
    double radius = 10;

    friend bool operator==(const RoundedCube&, const RoundedCube&) = default;
};

/// The nearest cube that can be built. Its radius is at most half of its shortest side.
RoundedCube sensible(RoundedCube cube);

/// No vertex stands twice. They come as one ring around the sides for each height from the bottom up, then the inside
/// of the top, then that of the bottom. `cube` must be sensible.
Mesh meshOf(const RoundedCube& cube);

} // namespace pottery
