#include "glaze/GridImage.h"

#include "glaze/CrackedTexels.h"

#include <mutex>

namespace pottery
{
namespace
{

/// The discs lie below this v, each in a square of this side.
constexpr double discSquare = 0.2;

/// The column that a texel of a disc is taken from, and the row, which has a fraction.
struct DiscSource {
    int column = 0;
    float row = 0;
};

int middleOf(Part disc, int width)
{
    return disc == Part::OuterBase ? width / 4 : width - width / 4;
}

/// For the right half of a disc, since the left is its mirror image. The trigonometry is slow, so it is done once.
const std::vector<DiscSource>& sourcesFor(Part part, int width, int discRows)
{
    static std::mutex guard;
    static std::map<std::pair<Part, int>, std::vector<DiscSource>> tables;
    const std::scoped_lock lock(guard);
    std::vector<DiscSource>& sources = tables[{part, width}];
    if (!sources.empty())
        return sources;
    const Vec2 centre = part == Part::OuterBase ? atlas::baseCentre : atlas::floorCentre;
    const int side = static_cast<int>(discSquare * width);
    sources.reserve(static_cast<size_t>(side) * (side / 2));
    for (int v = 0; v < side; ++v) {
        for (int aside = 0; aside < side / 2; ++aside) {
            const atlas::Spot spot = atlas::spotAt({centre.x + (aside + 0.5) / width, (v + 0.5) / width});
            sources.push_back({std::min(static_cast<int>(spot.turn * width), width - 1),
                               static_cast<float>(std::clamp(spot.share * discRows - 0.5, 0.0, discRows - 1.001))});
        }
    }
    return sources;
}

Rgba8 between(Rgba8 a, Rgba8 b, int share)
{
    const auto channel = [share](int from, int to) {
        return static_cast<std::uint8_t>((from * (256 - share) + to * share + 128) >> 8);
    };
    return {channel(a.red, b.red), channel(a.green, b.green), channel(a.blue, b.blue)};
}

/// A slope that is measured round the disc and `onward`, as one that is measured along the atlas's axes.
Rgba8 turnedTo(Rgba8 normal, Vec2 onward)
{
    const Vec2 slope = Vec2{onward.y, -onward.x} * (normal.red - 127.5) + onward * (normal.green - 127.5);
    const auto channel = [](double value) {
        return static_cast<std::uint8_t>(std::clamp(static_cast<int>(128 + value), 0, 255));
    };
    return {channel(slope.x), channel(slope.y), normal.blue};
}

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
    return y < discRows || y >= m_grid.height() - discRows ? &m_discs[startInDiscs(y)] : m_texels + startOf(y);
}

size_t GridImage::startInDiscs(int y) const
{
    return m_grid.index(0, y < m_grid.discRows() ? y : y - m_grid.height() + 2 * m_grid.discRows());
}

void GridImage::forEachInDiscs(const std::function<void(size_t, size_t, size_t)>& visit) const
{
    const int width = m_grid.width();
    const int side = static_cast<int>(discSquare * width);
    for (const Part part : {Part::OuterBase, Part::InnerFloor}) {
        const DiscSource* source = sourcesFor(part, width, m_grid.discRows()).data();
        const int firstRow = part == Part::OuterBase ? 0 : m_grid.discRows();
        for (int v = 0; v < side; ++v) {
            for (int aside = 0; aside < side / 2; ++aside, ++source) {
                const int y = firstRow + static_cast<int>(source->row);
                const auto visitFrom = [&](int column, int x) {
                    const auto [from, andFrom] = weightierFirst(m_grid.index(column, y), m_grid.index(column, y + 1),
                                                                source->row - std::floor(source->row));
                    visit(from, andFrom, m_grid.index(x, v));
                };
                visitFrom(source->column, middleOf(part, width) + aside);
                visitFrom(width - 1 - source->column, middleOf(part, width) - 1 - aside);
            }
        }
    }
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
    const int middle = middleOf(part, width);
    const DiscSource* source = sourcesFor(part, width, discRows).data();
    for (int v = 0; v < side; ++v) {
        Rgba8* out = m_texels + m_grid.index(0, v);
        std::fill(out + (isBase ? 0 : width / 2), out + (isBase ? width / 2 : width), Rgba8{128, 128, 128});
        for (int aside = 0; aside < side / 2; ++aside, ++source) {
            const int whole = static_cast<int>(source->row);
            const auto share = static_cast<int>(256 * (source->row - static_cast<float>(whole)));
            const Rgba8* below = rows + m_grid.index(0, whole);
            Rgba8 right = between(below[source->column], below[width + source->column], share);
            Rgba8 left = between(below[width - 1 - source->column], below[2 * width - 1 - source->column], share);
            if (m_holdsNormals) {
                const Vec2 outward = unit(Vec2{aside + 0.5, v + 0.5 - centre.y * width}) * (isBase ? 1 : -1);
                right = turnedTo(right, outward);
                left = turnedTo(left, {-outward.x, outward.y});
            }
            out[middle + aside] = right;
            out[middle - 1 - aside] = left;
        }
    }
}

} // namespace pottery
