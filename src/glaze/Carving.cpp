#include "glaze/Carving.h"

#include "glaze/Designs.h"

namespace pottery
{

Carving::Carving(const SurfaceGrid& grid, const Decoration& decoration)
{
    if (decoration.glaze.carving.empty() || grid.part() != 0)
        return;
    Decoration carved{.fit = decoration.fit};
    carved.glaze.design.face = decoration.glaze.carving;
    m_cuts.emplace(grid).layAll(designMarks(carved, grid.surface()));
}

ALSO_FOR_AVX2 void Carving::lay(int y, RowFinish& finish) const
{
    const std::uint8_t* cuts = m_cuts ? m_cuts->row(Pigment::Scratch, y) : nullptr;
    if (cuts == nullptr || !m_cuts)
        return;
    // The knife follows the edges of each shape. It is held at a slant, so that a cut is wider on one side.
    constexpr std::array<Vec2, 7> reaches{
        {{0.4, 0}, {-0.4, 0}, {0, 0.4}, {0, -0.4}, {0.5, 0.5}, {0.8, 0.9}, {0.3, 1.5}}};
    const SurfaceGrid& grid = m_cuts->grid();
    const SurfaceGrid::Row& row = grid.row(y);
    const int width = grid.width();
    finish.relief.resize(width);
    finish.hollow.resize(width);
    std::vector<std::uint8_t> beside(width);
    for (const Vec2 reach : reaches) {
        const int other = std::clamp(y + static_cast<int>(std::lround(reach.y / row.spacing)), 0, grid.height() - 1);
        const auto shift =
            (std::lround(std::clamp(reach.x / row.texelWidth / width, -0.1, 0.1) * width) + width) % width;
        if (const std::uint8_t* amounts = m_cuts->row(Pigment::Scratch, other))
            std::rotate_copy(amounts, amounts + shift, amounts + width, beside.begin());
        else
            std::ranges::fill(beside, 0);
        INDEPENDENT_ITERATIONS
        for (int x = 0; x < width; ++x) {
            const float cut = static_cast<float>(std::max(0, cuts[x] - beside[x])) * (1.0F / 255);
            finish.relief[x] -= 0.06F * cut;
            finish.hollow[x] += 0.18F * cut;
        }
    }
}

} // namespace pottery
