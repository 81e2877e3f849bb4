#include "glaze/Maps.h"

#include "glaze/Carving.h"
#include "glaze/Coat.h"
#include "glaze/CrackedTexels.h"
#include "glaze/Designs.h"
#include "glaze/PaintCache.h"
#include "glaze/PaintLayer.h"
#include "glaze/PartMaps.h"
#include "glaze/Patina.h"
#include "glaze/Printing.h"
#include "glaze/Rows.h"
#include "glaze/Terrain.h"
#include "glaze/WrapLayer.h"

#include <list>

namespace pottery
{
namespace
{

/// A fixed number, so that the maps are the same on any number of cores.
constexpr int bands = 16;

Rows bandOf(const SurfaceGrid& grid, int band)
{
    return {grid.height() * band / bands, grid.height() * (band + 1) / bands};
}

/// The share of the room's light that reaches a row: less, the deeper it is inside a narrow mouth.
float lightAt(const SurfaceGrid& grid, int y)
{
    if (grid.part() != 0)
        return 1;
    const Surface& surface = grid.surface();
    const Surface::Place lip = surface.at(Part::InnerWall, 0);
    const SurfaceGrid::Row& row = grid.row(y);
    if (row.arc < lip.arc)
        return static_cast<float>(1 -
                                  0.3 * smoothstep(14, 0, row.point.height) * (row.part == Part::OuterBase ? 0 : 1));
    const double depth = (lip.point.height - row.point.height) / lip.point.radius;
    return static_cast<float>(0.06 + 0.94 / (1 + 0.35 * depth + 0.3 * depth * depth));
}

ALSO_FOR_AVX2 void packRow(const RowFinish& finish, std::uint8_t light, Rgba8* colours, Rgba8* finishes)
{
    const size_t width = finish.colour.size();
    INDEPENDENT_ITERATIONS
    for (size_t x = 0; x < width; ++x) {
        colours[x] = packed(finish.colour[x]);
        finishes[x] = {light, toByte(finish.roughness[x]), toByte(0.5F + finish.height[x] * (1 / heightRange))};
    }
    for (size_t x = 0; x < finish.light.size(); ++x)
        finishes[x].red = toByte(static_cast<float>(light) / 255 * finish.light[x]);
}

ALSO_FOR_AVX2 void packNormals(const SurfaceGrid::Row& row, std::span<const float> height,
                               std::span<const float> before, Rgba8* out)
{
    const auto perWidth = static_cast<float>(0.25 / std::max(row.texelWidth, 0.02));
    const auto perRow = static_cast<float>(0.5 / row.spacing);
    const auto pack = [&](size_t left, size_t x, size_t right) {
        const float across = (height[left] - height[right]) * perWidth;
        const float along = (before[x] - height[x]) * perRow;
        // A steep slope would face away from the eye and flare, so slopes level off at about 25 degrees.
        const float squared = across * across + along * along;
        const float up = 0.5F + 2 * std::sqrt(squared);
        const float scale = 0.5F / std::sqrt(squared + up * up);
        out[x] = packed({0.5F + across * scale, 0.5F + along * scale, 0.5F + up * scale});
    };
    const size_t last = height.size() - 1;
    pack(last, 0, 1);
    INDEPENDENT_ITERATIONS
    for (size_t x = 1; x < last; ++x)
        pack(x - 1, x, x + 1);
    pack(last - 1, last, 0);
}

std::list<Coat> coatsOf(const SurfaceGrid& grid, const Pot& pot, const Vessel* vessel)
{
    const Decoration& decoration = pot.decoration;
    const bool isPart = vessel != nullptr && grid.part() != 0;
    std::list<Coat> coats;
    if (decoration.glaze.opacity > 0) {
        // A pot that stands on feet is glazed all over, and only their tips are wiped.
        std::optional<double> level;
        if (isPart || (vessel != nullptr && vessel->lift > 0))
            level = std::min(decoration.glaze.bareFoot, vessel->lift > 0 ? 5 : 0.3 * pot.form.height()) - vessel->lift;
        coats.emplace_back(grid, decoration.glaze, pot.firing, pot.seed, std::nullopt, level);
    }
    if (const std::optional<Dip>& dip = decoration.dip; dip && dip->glaze.opacity > 0) {
        coats.emplace_back(grid, dip->glaze, pot.firing, pot.seed, dip->downTo,
                           isPart ? std::optional(vessel->body.pointAt(1 + dip->downTo).height) : std::nullopt);
    }
    return coats;
}

std::unique_ptr<Terrain> terrainOf(const SurfaceGrid& grid, const Pot& pot, const Vessel* vessel)
{
    if (vessel == nullptr)
        return nullptr;
    if (const PartShape* part = vessel->part(grid.part()))
        return std::make_unique<PartTerrain>(grid, *part, vessel->body);
    return std::make_unique<BodyTerrain>(grid, pot, *vessel);
}

/// What the cracks of a band of rows have covered.
struct Covered {
    std::deque<Maps::Uncrazed> inStrip;
    std::deque<Maps::Uncrazed> inDiscs;
};

/// Cracks come last, because they are stained from outside. A later coat hides those of the one under it.
void craze(const SurfaceGrid& grid, int y, const std::list<Coat::Band>& coats, GridImage& image, Covered& covered)
{
    Rgba8* colours = image.row(y);
    const bool isInDisc = atlas::isDisc(grid.row(y).part);
    const size_t start = isInDisc ? image.startInDiscs(y) : image.startOf(y);
    std::deque<Maps::Uncrazed>& uncrazed = isInDisc ? covered.inDiscs : covered.inStrip;
    for (const Coat::Band& coat : coats) {
        const std::span<const Crazing::Texel> cracks = coat.cracks(y);
        for (size_t x = 0; x < cracks.size(); ++x) {
            const Crazing::Texel crack = cracks[x];
            if (crack.bits == 0 || coat.cover()[x] == 0)
                continue;
            uncrazed.push_back({static_cast<std::uint32_t>(start + x), crack.when(), colours[x]});
            const float hidden = &coat == &coats.back() ? 0 : 0.85F * coats.back().cover()[x];
            colours[x] = packed(
                blend(unpacked(colours[x]), coat.colourOf(crack), crack.strength() * coat.cover()[x] * (1 - hidden)));
        }
    }
}

/// All of it, as texels of the atlas. The bands are emptied one by one, to make room.
std::deque<Maps::Uncrazed> gathered(std::span<Covered> covered, const SurfaceGrid& grid, const GridImage& image)
{
    std::deque<Maps::Uncrazed> all;
    std::deque<Maps::Uncrazed> inDiscs;
    for (Covered& band : covered) {
        std::ranges::copy(std::exchange(band.inStrip, {}), std::back_inserter(all));
        std::ranges::copy(std::exchange(band.inDiscs, {}), std::back_inserter(inDiscs));
    }
    if (!inDiscs.empty()) {
        const CrackedTexels cracked(inDiscs, grid.index(0, 2 * grid.discRows()));
        image.forEachInDiscs(
            [&](size_t from, size_t andFrom, size_t texel) { cracked.follow(from, andFrom, texel, all); });
    }
    return all;
}

} // namespace

Pigments pigmentsOf(const SurfaceGrid& grid, const Decoration& decoration, const std::stop_token& stop)
{
    Pigments pigments(grid);
    std::vector<SharedMark> marks;
    const std::optional<Pigment>& onParts = decoration.glaze.design.parts;
    if (grid.part() == 0) {
        marks = designMarks(decoration, grid.surface());
    } else if (onParts && decoration.fit != DesignFit::Cleared) {
        for (int y = 0; y < grid.height(); ++y)
            std::fill_n(pigments.rewrite(*onParts, y), grid.width(), 200);
    }
    if (grid.part() == lidPart) {
        for (const SharedMark& mark : lidMarks(decoration, grid.surface()))
            print(*mark, {0, grid.height()}, pigments);
    }
    std::ranges::move(decoration.marks.all(), std::back_inserter(marks));
    pigments.layAll(marks, stop);
    return pigments;
}

Pigments pigmentsOf(const SurfaceGrid& grid, const Pot& pot, PaintCache* cache, const std::stop_token& stop)
{
    if (cache == nullptr || PaintCache::isLight(pot.decoration.marks))
        return pigmentsOf(grid, pot.decoration, stop);
    Pigments pigments(grid);
    cache->paintOf(pot, stop).unpackInto(pigments);
    return pigments;
}

Maps shade(const SurfaceGrid& grid, const Pot& pot, const Pigments* pigments, GridImage& colours,
           const std::stop_token& stop, const Vessel* vessel)
{
    const std::list<Coat> coats = coatsOf(grid, pot, vessel);
    const std::unique_ptr<Terrain> terrain = terrainOf(grid, pot, vessel);
    const Carving carving(grid, pot.decoration);
    const WrapLayer wrap(grid, pot.decoration.wrap);
    const bool hasParts = grid.part() == 0 && vessel != nullptr && !vessel->parts.empty();
    GridImage finishes(grid, false, hasParts);
    GridImage normals(grid, true, hasParts);
    std::array<Covered, bands> covered;
    forEachRow(bands, [&](int band) {
        const Rows own = bandOf(grid, band);
        if (stop.stop_requested() || own.first == own.end)
            return;
        const Rows rows{std::max(0, own.first - 1), own.end}; // a slope needs the row before
        const std::uint32_t seed = pot.seed + 16 * grid.part();
        Mottling mottling(grid, 8 * seed);
        Bisque bisque(grid, pot.body, pot.firing, seed, mottling);
        Patina patina(grid, pot, rows, mottling);
        std::list<Coat::Band> layers;
        for (const Coat& coat : coats)
            layers.emplace_back(coat, rows, mottling);
        std::optional<PaintLayer> paint;
        if (pigments != nullptr)
            paint.emplace(*pigments, pot, pot.firing ? &mottling : nullptr);

        RowFinish finish(grid.width());
        std::vector<float> before;
        for (int y = rows.first; y < rows.end; before = finish.height, ++y) {
            bisque.lay(y, finish);
            finish.relief.clear();
            finish.hollow.clear();
            if (terrain)
                terrain->lay(y, finish);
            carving.lay(y, finish);
            for (Coat::Band& layer : layers)
                layer.lay(y, finish);
            for (size_t x = 0; x < finish.relief.size(); ++x)
                finish.height[x] += finish.relief[x];
            wrap.lay(y, finish);
            if (paint && !wrap.hides(y))
                paint->lay(y, finish, {0, grid.width()});
            if (!wrap.hides(y))
                patina.lay(y, finish);
            if (y < own.first)
                continue;
            packRow(finish, toByte(lightAt(grid, y)), colours.row(y), finishes.row(y));
            packNormals(grid.row(y), finish.height, y > 0 ? before : finish.height, normals.row(y));
            if (!wrap.hides(y))
                craze(grid, y, layers, colours, covered.at(band));
        }
    });

    const std::array images{&colours, &finishes, &normals};
    forEachRow(2 * images.size(), [&](int job) {
        const int middle = grid.height() / 2;
        images.at(job / 2)->finish(job % 2 == 0 ? Rows{0, middle} : Rows{middle, grid.height()});
    });
    return {colours.atlas(), finishes.atlas(), normals.atlas(), gathered(covered, grid, colours)};
}

Maps mapsOf(const Pot& pot, int size, const std::stop_token& stop, PaintCache* cache)
{
    const SurfaceGrid grid(pot.form.section(), size);
    const std::unique_ptr<Vessel> vessel = pot.handwork.empty() ? nullptr : std::make_unique<Vessel>(pot);
    GridImage colours(grid, false, vessel && !vessel->parts.empty());
    std::optional<Pigments> pigments;
    if (!pot.decoration.glaze.design.empty() || pot.decoration.marks.count().marks > 0)
        pigments.emplace(pigmentsOf(grid, pot, cache, stop));
    Maps maps = shade(grid, pot, pigments ? &*pigments : nullptr, colours, stop, vessel.get());
    for (size_t i = 0; vessel && i < vessel->parts.size(); ++i) {
        const PartShape& part = vessel->parts[i];
        const SurfaceGrid own = gridOf(part, size);
        const Pigments paint = pigmentsOf(own, pot.decoration, stop);
        GridImage ownColours(own);
        const Maps ownMaps = shade(own, pot, &paint, ownColours, stop, vessel.get());
        joinOn(ownMaps, own, part, maps);
        addCracks(ownMaps, part, maps);
    }
    return maps;
}

} // namespace pottery
