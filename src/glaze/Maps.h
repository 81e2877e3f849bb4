#pragma once

#include "clay/Pot.h"
#include "glaze/GridImage.h"
#include "glaze/Pigments.h"

#include <deque>
#include <stop_token>

namespace pottery
{

class PaintCache;
struct Vessel;

/// The sides, in texels, of the maps for a first glimpse, for painting on, and for a fired pot.
inline constexpr int previewSize = 320;
inline constexpr int paintingSize = 1536;
inline constexpr int firedSize = 2048;

/// The millimetres from the lowest height that a finish map holds to the highest. 0 is midway.
inline constexpr float heightRange = 6;

/// A pot's surface in the atlas, as RGBA. The first row is v = 0.
struct Maps {
    QImage colour;
    /// Red is the share of light that reaches it, and green its roughness, as in glTF. Blue is its height.
    QImage finish;
    QImage normal;

    /// A texel of the colour map as it was before a crack crossed it.
    struct Uncrazed {
        std::uint32_t texel : 24 = 0;
        /// From 0 for the first crack to 255 for the last.
        std::uint32_t when : 8 = 0;
        Rgba8 colour;
    };
    /// There may be millions, and a vector would need room for them twice as it grew.
    std::deque<Uncrazed> uncrazed;
};

/// The ware's own design and then the visitor's marks, laid on all cores.
Pigments pigmentsOf(const SurfaceGrid& grid, const Decoration& decoration, const std::stop_token& stop = {});

/// The same, but many marks are taken from `cache`, if there is one, and scaled to the grid.
Pigments pigmentsOf(const SurfaceGrid& grid, const Pot& pot, PaintCache* cache, const std::stop_token& stop = {});

/// Maps of the clay and its glazes, with `pigments` if they are given. The colour map is drawn in
/// `colours`. If `stop` is requested, the result is incomplete. A pot with handwork needs its `vessel`. The
/// grid may then be one of its parts', and the body's maps leave room for those.
Maps shade(const SurfaceGrid& grid, const Pot& pot, const Pigments* pigments, GridImage& colours,
           const std::stop_token& stop = {}, const Vessel* vessel = nullptr);

/// They depend on the pot and the size alone, and are computed on all cores. With a `cache`, heavy paint is the same
/// but for its finest edges.
Maps mapsOf(const Pot& pot, int size, const std::stop_token& stop = {}, PaintCache* cache = nullptr);

} // namespace pottery
