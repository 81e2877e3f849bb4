#pragma once

#include "glaze/SurfaceGrid.h"

#include <QImage>

#include <functional>

namespace pottery
{

/// A map that is written as a grid's rows, and read as the atlas.
class GridImage
{
public:
    /// Normals are turned to suit the discs. A part's grid has none, and its image is simply its rows.
    GridImage(const SurfaceGrid& grid, bool holdsNormals = false, bool hasRoomForParts = false);

    /// Threads may write different rows at once. Copies of `atlas` see what is written.
    [[nodiscard]] Rgba8* row(int y);
    /// Call this after rows have been written. It draws the discs and the margins that they show in, and returns
    /// the rows of the atlas that have changed.
    Rows finish(Rows rows);
    [[nodiscard]] const QImage& atlas() const { return m_atlas; }
    /// Where one of the strip's rows starts among the atlas's texels.
    [[nodiscard]] size_t startOf(int y) const { return m_grid.index(0, y - m_grid.discRows() + m_grid.stripStart()); }
    /// Where a row of the base or of the floor starts among the texels of those rows alone.
    [[nodiscard]] size_t startInDiscs(int y) const;
    /// Visits each texel of the atlas's discs, after the two texels of their rows that it is blended from,
    /// the weightier first.
    void forEachInDiscs(const std::function<void(size_t, size_t, size_t)>& visit) const;

private:
    void drawDisc(Part part);

    const SurfaceGrid& m_grid;
    bool m_holdsNormals;
    QImage m_atlas;
    Rgba8* m_texels;
    /// The rows of the base and then of the floor.
    std::vector<Rgba8> m_discs;
};

} // namespace pottery
