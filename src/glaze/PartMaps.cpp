#include "glaze/PartMaps.h"

#include "glaze/CrackedTexels.h"

#include <bit>

namespace pottery
{

namespace
{

/// A GridImage shares its texels with the maps that are made from it, and so they must not be detached.
Rgba8* sharedRow(const QImage& image, int y)
{
    return reinterpret_cast<Rgba8*>(const_cast<uchar*>(image.constScanLine(y)));
}

/// The body's texel at an anchor. The discs take that of the wall's nearest edge.
Rgb bodyAt(const QImage& map, Anchor anchor)
{
    const double along = std::clamp(anchor.along, 1.0, 3.999);
    const double v = atlas::stripV(static_cast<Part>(static_cast<int>(along)), along - std::floor(along));
    return unpacked(sharedRow(
        map, static_cast<int>(v * map.width()))[static_cast<int>(wrapped(anchor.turn) * map.width()) % map.width()]);
}

void blendRoot(const QImage& own, const SurfaceGrid& grid, std::span<const Body::Place> root, double arc, double reach,
               const QImage& whole)
{
    const Rows rows = root.empty() ? Rows() : grid.rowsBetween(arc - reach, arc + reach);
    for (int x = 0; x < grid.width() && rows.first < rows.end; ++x) {
        const double place = (x + 0.5) * static_cast<double>(root.size()) / grid.width();
        const auto column = static_cast<size_t>(place);
        const Anchor from = root[column].anchor;
        const Anchor to = root[(column + 1) % root.size()].anchor;
        const double share = place - std::floor(place);
        const Rgb body = bodyAt(
            whole, {mix(from.along, to.along, share), from.turn + share * std::remainder(to.turn - from.turn, 1.0)});
        for (int y = rows.first; y < rows.end; ++y) {
            Rgba8& texel = sharedRow(own, y)[x];
            texel = packed(blend(body, unpacked(texel),
                                 static_cast<float>(smoothstep(0, reach, std::abs(grid.row(y).arc - arc)))));
        }
    }
}

/// `visit` is given two texels of the part's own map, the share of the second, and the texel of the pot's that they
/// make.
void forEachInTile(QSize own, const PartShape& part, QSize whole, const auto& visit)
{
    const int size = whole.width();
    const int first = static_cast<int>(std::lround((part.tile.x - atlas::tileMargin) * size));
    const int end = std::min(size, static_cast<int>(std::lround((part.tile.y + atlas::tileMargin) * size)));
    for (int y = size; y < whole.height(); ++y) {
        const int row =
            std::min(static_cast<int>(atlas::partShareAt((y + 0.5) / size) * own.height()), own.height() - 1);
        const size_t from = static_cast<size_t>(row) * own.width();
        for (int x = first; x < end; ++x) {
            const double place =
                (wrapped(((x + 0.5) / size - part.tile.x) / (part.tile.y - part.tile.x)) + 1) * own.width() - 0.5;
            const int left = static_cast<int>(place);
            visit(from + left % own.width(), from + (left + 1) % own.width(), static_cast<float>(place - left),
                  static_cast<size_t>(y) * size + x);
        }
    }
}

} // namespace

SurfaceGrid gridOf(const PartShape& part, int size)
{
    // A power of two, because noise is stocked for each width that is ever asked for.
    const auto width =
        std::bit_ceil(static_cast<unsigned>(std::clamp(0.8 * (part.tile.y - part.tile.x) * size, 16.0, 1024.0)));
    return {part.straightened(), static_cast<int>(width),
            std::max(16, static_cast<int>((atlas::partV(1) - atlas::partV(0)) * size)), part.number};
}

void paste(const QImage& own, const PartShape& part, const QImage& whole)
{
    const Rgba8* from = sharedRow(own, 0);
    Rgba8* to = sharedRow(whole, 0);
    forEachInTile(own.size(), part, whole.size(), [&](size_t left, size_t right, float share, size_t texel) {
        to[texel] = packed(blend(unpacked(from[left]), unpacked(from[right]), share));
    });
}

void addCracks(const Maps& own, const PartShape& part, Maps& whole)
{
    if (own.uncrazed.empty())
        return;
    const CrackedTexels cracked(own.uncrazed, static_cast<size_t>(own.colour.width()) * own.colour.height());
    forEachInTile(own.colour.size(), part, whole.colour.size(),
                  [&](size_t left, size_t right, float share, size_t texel) {
                      const auto [from, andFrom] = weightierFirst(left, right, share);
                      cracked.follow(from, andFrom, texel, whole.uncrazed);
                  });
}

void joinOn(const Maps& own, const SurfaceGrid& grid, const PartShape& part, const Maps& whole)
{
    for (const auto& [root, arc] :
         {std::pair(&part.firstRoot, 0.0), std::pair(&part.lastRoot, grid.surface().length())}) {
        blendRoot(own.colour, grid, *root, arc, 3, whole.colour);
        blendRoot(own.finish, grid, *root, arc, 7, whole.finish);
    }
    paste(own.colour, part, whole.colour);
    paste(own.finish, part, whole.finish);
    paste(own.normal, part, whole.normal);
}

} // namespace pottery
