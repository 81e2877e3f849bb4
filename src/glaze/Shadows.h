#pragma once

#include "mesh/Vessel.h"

namespace pottery
{

/// The share of the room's light that reaches the outer wall past a pot's handles, spouts and feet.
class Shadows
{
public:
    static constexpr int side = 96;

    explicit Shadows(const Vessel& vessel);

    /// A row runs round the wall, and the first is at its foot.
    [[nodiscard]] float at(int column, int row) const { return m_light[row * side + column % side]; }
    [[nodiscard]] float at(Anchor anchor) const;

private:
    std::vector<float> m_light;
};

} // namespace pottery
