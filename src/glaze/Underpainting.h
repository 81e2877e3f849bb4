#pragma once

#include "glaze/Paintable.h"

#include <memory>

namespace pottery
{

/// Gathers marks from the last made to the first, each under those before it. Where paint has piled up, the last few
/// marks decide all, and the rest can be passed over.
class Underpainting : public Paintable
{
public:
    /// `rows` begins at the edge of a tile.
    Underpainting(const SurfaceGrid& grid, Rows rows);

    void take(const PaintPatch& patch) override;
    [[nodiscard]] const Paint* hiddenAlong(int y) const override { return &m_hidden[indexOf(0, y)]; }

    /// Does what all the marks would, in the order that they were made.
    void layOn(Paintable& target) const;

private:
    [[nodiscard]] size_t indexOf(int x, int y) const
    {
        return static_cast<size_t>((y - m_rows.first) / PaintPatch::height) * m_tilesAround + x / PaintPatch::width;
    }

    Rows m_rows;
    int m_tilesAround;
    /// Two patches, one after the other, are again a patch. This is that of all the marks, for each tile that has any.
    std::vector<std::unique_ptr<PaintPatch>> m_tiles;
    std::vector<Paint> m_hidden;
};

} // namespace pottery
