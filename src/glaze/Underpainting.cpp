#include "glaze/Underpainting.h"

namespace pottery
{
namespace
{

/// Returns what the tile hides now.
ALSO_FOR_AVX2 Paint putUnder(PaintPatch& tile, const PaintPatch& earlier)
{
    constexpr int rowBytes = PaintPatch::rowBytes;
    auto* least = reinterpret_cast<std::uint8_t*>(tile.least.data());
    auto* most = reinterpret_cast<std::uint8_t*>(tile.most.data());
    const auto* raised = reinterpret_cast<const std::uint8_t*>(earlier.least.data());
    const auto* cut = reinterpret_cast<const std::uint8_t*>(earlier.most.data());
    const int first = (earlier.rows.first - tile.rows.first) * rowBytes;
    const int bytes = (earlier.rows.end - earlier.rows.first) * rowBytes;
    INDEPENDENT_ITERATIONS
    for (int i = 0; i < bytes; ++i) {
        const std::uint8_t low = least[first + i];
        const std::uint8_t high = most[first + i];
        least[first + i] = std::min(std::max(raised[i], low), high);
        most[first + i] = std::min(std::max(cut[i], low), high);
    }

    // A pigment whose bounds have met is decided. Of one that is not, no more than its lower bound is hidden.
    std::array<std::uint8_t, rowBytes> columns;
    columns.fill(255);
    for (int row = 0; row < tile.rows.end - tile.rows.first; ++row, least += rowBytes, most += rowBytes) {
        INDEPENDENT_ITERATIONS
        for (int i = 0; i < rowBytes; ++i)
            columns[i] = std::min<std::uint8_t>(columns[i], least[i] | (least[i] == most[i] ? 255 : 0));
    }
    for (int half = rowBytes / 2; half >= 4; half /= 2) {
        INDEPENDENT_ITERATIONS
        for (int i = 0; i < half; ++i)
            columns[i] = std::min(columns[i], columns[half + i]);
    }
    return {columns[0], columns[1], columns[2], columns[3]};
}

} // namespace

Underpainting::Underpainting(const SurfaceGrid& grid, Rows rows)
    : Paintable(grid), m_rows(rows), m_tilesAround((grid.width() + PaintPatch::width - 1) / PaintPatch::width),
      m_tiles(indexOf(0, rows.end + PaintPatch::height - 1)), m_hidden(m_tiles.size())
{
}

void Underpainting::take(const PaintPatch& patch)
{
    const size_t index = indexOf(patch.x, patch.rows.first);
    std::unique_ptr<PaintPatch>& tile = m_tiles[index];
    if (!tile) {
        const int top = patch.rows.first / PaintPatch::height * PaintPatch::height;
        tile = std::make_unique<PaintPatch>(PaintPatch{patch.x, {top, std::min(top + PaintPatch::height, m_rows.end)}});
        tile->most.fill(~0U);
    }
    m_hidden[index] = putUnder(*tile, patch);
}

void Underpainting::layOn(Paintable& target) const
{
    for (const std::unique_ptr<PaintPatch>& tile : m_tiles) {
        if (tile)
            target.take(*tile);
    }
}

} // namespace pottery
