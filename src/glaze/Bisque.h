#pragma once

#include "glaze/Mottling.h"
#include "glaze/WheelMarks.h"

#include <optional>

namespace pottery
{

inline constexpr float bareRoughness = 0.85F;

/// One row of the surface while its layers are laid on.
struct RowFinish {
    explicit RowFinish(size_t width) : colour(width), speckle(width), roughness(width), height(width) {}

    Colours colour;
    /// How much lighter than usual the bare clay is.
    std::vector<float> speckle;
    std::vector<float> roughness;
    /// In millimetres.
    std::vector<float> height;

    // These are empty unless handwork has made the row uneven. All but the light are in millimetres.
    /// What carving adds to the height.
    std::vector<float> relief;
    /// How far each texel lies below those around it.
    std::vector<float> hollow;
    /// The share of the light that is not hidden.
    std::vector<float> light;
    /// On a part, how high above the base each texel is.
    std::vector<float> level;
};

/// Its colour, without its grain.
Rgb colourOf(ClayBody body, std::optional<Atmosphere> firing);

/// The bare clay, dry or fired: the first layer. Each thread has its own.
class Bisque
{
public:
    Bisque(const SurfaceGrid& grid, ClayBody body, std::optional<Atmosphere> firing, std::uint32_t seed,
           Mottling& mottling);

    void lay(int y, RowFinish& finish);

private:
    const SurfaceGrid& m_grid;
    Mottling& m_mottling;
    bool m_isFired;
    Rgb m_colour;
    float m_coarseness;
    /// The fire brings out its blotches and its grit.
    float m_blotching;
    WheelMarks m_wheel;
    Grain m_lines;
    Grain m_knife;
};

} // namespace pottery
