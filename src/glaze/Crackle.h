#pragma once

#include "clay/Glaze.h"
#include "glaze/SurfaceGrid.h"

namespace pottery
{

struct Crack {
    std::vector<SurfaceGrid::Place> path;
    /// Which of the glaze's networks it is part of.
    size_t network = 0;
};

/// 1 for any pot that the wheel makes. A far larger one gets patterns coarser by this factor, which bounds the work.
double coarseness(const Surface& surface);

/// Cracks in the order they opened. As in a real glaze, each starts where the stress is greatest, which is far from the
/// others, and runs until it meets one.
std::vector<Crack> growCracks(const Surface& surface, std::span<const Glaze::Crackle> networks, std::uint32_t seed);

} // namespace pottery
