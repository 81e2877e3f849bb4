#pragma once

#include "glaze/Grain.h"

#include <optional>

namespace pottery
{

inline constexpr float bareRoughness = 0.85F;

/// One row of the surface while its layers are laid on.
struct RowFinish {
    explicit RowFinish(size_t width) : colour(width), roughness(width), height(width) {}

    Colours colour;
    std::vector<float> roughness;
    /// In millimetres.
    std::vector<float> height;
};

/// The bare clay, dry or fired: the first layer. Each thread has its own.
class Bisque
{
public:
    Bisque(const SurfaceGrid& grid, ClayBody body, std::optional<Atmosphere> firing, std::uint32_t seed);

    void lay(int y, RowFinish& finish);

private:
    Rgb m_colour;
    float m_coarseness;
    Cloud m_flashing;
    Grain m_rings;
    Grain m_pressure;
    Grain m_lines;
    Grain m_sand;
};

} // namespace pottery
