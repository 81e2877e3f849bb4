#pragma once

#include "glaze/SurfaceGrid.h"

namespace pottery
{

/// Dabs of colour that were put on with a brush, and have run down the wall in the fire.
class Blots
{
public:
    Blots(const SurfaceGrid& grid, const Glaze::Splashes& splashes, float flow, std::uint32_t seed);

    /// From 1 in the middle of a dab, through 0 at its edge, to -1. Where `runs` is high, they run furthest.
    void measure(int y, const float* runs, std::span<float> within) const;

private:
    struct Blot {
        SurfaceGrid::Place place;
        float radius = 0;
        /// How far it may run along the section. It is negative on the outside.
        float run = 0;
        /// How far aside it goes, for each millimetre down.
        float lean = 0;
        /// From -1 to 1: how far askew its head lies.
        float slant = 0;
        std::uint32_t seed = 0;
    };

    const SurfaceGrid& m_grid;
    std::vector<Blot> m_blots;
};

} // namespace pottery
