#pragma once

#include "glaze/Grain.h"

namespace pottery
{

/// What fingers and the trimming knife leave on a wall as the wheel turns. Each thread has its own.
class WheelMarks
{
public:
    /// `coarseness` is from 0, for a clay that is pared smooth, to 1.
    WheelMarks(const SurfaceGrid& grid, float coarseness, std::uint32_t seed);

    /// Their height along a row, in millimetres. Valid until another row is asked for.
    const float* row(int y);

private:
    const SurfaceGrid& m_grid;
    float m_coarseness;
    std::uint32_t m_seed;
    Cloud m_pressure;
    Grain m_scores;
    Grain m_drag;
    std::vector<float> m_row;
};

} // namespace pottery
