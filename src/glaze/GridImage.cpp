#include "glaze/GridImage.h"

namespace pottery
{
namespace
{

/// The discs lie below this v, each in a square of this side.
constexpr double discSquare = 0.2;

} // namespace

GridImage::GridImage(const SurfaceGrid& grid, bool holdsNormals, bool hasRoomForParts)
    : m_grid(grid), m_holdsNormals(holdsNormals),
      m_atlas(grid.width(),
              grid.part() != 0 ? grid.height()
                               : static_cast<int>(grid.width() * (hasRoomForParts ? 1 + atlas::partsShare : 1)),
              QImage::Format_RGBA8888),
      m_texels(reinterpret_cast<Rgba8*>(m_atlas.bits())), m_discs(grid.index(0, 2 * grid.discRows()))
{
    if (hasRoomForParts)
        std::fill(m_texels + grid.index(0, grid.width()), m_texels + grid.index(0, m_atlas.height()),
                  Rgba8{128, 128, 128});
}

Rgba8* GridImage::row(int y)
{
    const int discRows = m_grid.discRows();
    if (const int onFloor = y - (m_grid.height() - discRows); onFloor >= 0)
        return &m_discs[m_grid.index(0, discRows + onFloor)];
    return y < discRows ? &m_discs[m_grid.index(0, y)] : m_texels + startOf(y);
}

Rows GridImage::finish(Rows rows)
{
    if (m_grid.part() != 0)
        return rows;
    const int width = m_grid.width();
    const int first = m_grid.discRows();
    const int last = m_grid.height() - first - 1;
    // The strip's first and last rows also fill the gaps beside them, so that filtering finds no stray colour.
    for (int v = static_cast<int>(discSquare * width); v < m_grid.stripStart() && rows.first <= first; ++v)
        std::copy_n(row(first), width, m_texels + m_grid.index(0, v));
    for (int v = m_grid.stripStart() + last - first + 1; v < width && rows.end > last; ++v)
        std::copy_n(row(last), width, m_texels + m_grid.index(0, v));
    if (rows.first < first)
        drawDisc(Part::OuterBase);
    if (rows.end > last + 1)
        drawDisc(Part::InnerFloor);
    const int shift = m_grid.stripStart() - first;
    return {rows.first <= first || rows.end > last + 1 ? 0 : rows.first + shift,
            rows.end > last ? width : rows.end + shift};
}

void GridImage::drawDisc(Part part)
{
    const int width = m_grid.width();
    const int discRows = m_grid.discRows();
    const bool isBase = part == Part::OuterBase;
    const Vec2 centre = isBase ? atlas::baseCentre : atlas::floorCentre;
    const Rgba8* rows = row(isBase ? 0 : m_grid.height() - discRows);
    const int side = static_cast<int>(discSquare * width);
    const int middle = isBase ? width / 4 : width - width / 4;
    for (int v = 0; v < side; ++v) {
        Rgba8* out = m_texels + m_grid.index(0, v);
        std::fill(out + (isBase ? 0 : width / 2), out + (isBase ? width / 2 : width), Rgba8{128, 128, 128});
        // The left half is the mirror image of the right, which saves half of the trigonometry.
        for (int aside = 0; aside < side / 2; ++aside) {
            const Vec2 offset{(aside + 0.5) / width, (v + 0.5) / width - centre.y};
            const atlas::Spot spot = atlas::spotAt(centre + offset);
            const double place = std::clamp(spot.share * discRows - 0.5, 0.0, discRows - 1.001);
            const int column = std::min(static_cast<int>(spot.turn * width), width - 1);
            const Vec2 outward = unit(offset) * (isBase ? 1 : -1);
            for (const bool isRight : {true, false}) {
                const Rgba8* below =
                    rows + m_grid.index(isRight ? column : width - 1 - column, static_cast<int>(place));
                Rgb value = blend(unpacked(*below), unpacked(below[width]),
                                  static_cast<float>(place - static_cast<int>(place)));
                if (m_holdsNormals) {
                    const Vec2 onward{isRight ? outward.x : -outward.x, outward.y};
                    const Vec2 turned = Vec2{onward.y, -onward.x} * (value.red - 0.5) + onward * (value.green - 0.5);
                    value = {static_cast<float>(0.5 + turned.x), static_cast<float>(0.5 + turned.y), value.blue};
                }
                out[isRight ? middle + aside : middle - 1 - aside] = packed(value);
            }
        }
    }
}

} // namespace pottery
