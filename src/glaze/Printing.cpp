#include "glaze/Printing.h"

#include "clay/Noise.h"
#include "glaze/Freehand.h"
#include "glaze/Motifs.h"
#include "glaze/Tremor.h"
#include "mesh/Lathe.h"

#include <numeric>

namespace pottery
{

namespace
{

/// Reads a picture of cover between its texels. It is blank all round, or repeats from side to side.
class CoverReader
{
public:
    explicit CoverReader(const QImage& image)
        : m_bits(image.constBits()), m_stride(image.bytesPerLine()), m_width(image.width()), m_height(image.height())
    {
    }

    /// `u` and `v` go from 0 to 1 over the picture.
    [[nodiscard]] float once(float u, float v) const
    {
        return u < 0 || u > 1 || v < 0 || v > 1
                   ? 0
                   : at(std::clamp(u * static_cast<float>(m_width) - 0.5F, 0.F, static_cast<float>(m_width) - 1.001F),
                        v);
    }
    /// `u` is at least 1.
    [[nodiscard]] float repeated(float u, float v) const
    {
        u -= 0.5F / static_cast<float>(m_width);
        return at(std::min(u - static_cast<float>(static_cast<int>(u)), 0.99999F) * static_cast<float>(m_width), v);
    }

private:
    [[nodiscard]] float at(float x, float v) const
    {
        const float y = std::clamp(v * static_cast<float>(m_height) - 0.5F, 0.F, static_cast<float>(m_height) - 1.001F);
        const int left = static_cast<int>(x);
        const int right = left + 1 < m_width ? left + 1 : 0;
        const uchar* below = m_bits + static_cast<int>(y) * m_stride;
        const uchar* above = below + m_stride;
        const float onward = y - static_cast<float>(static_cast<int>(y));
        return blend(blend(below[left], above[left], onward), blend(below[right], above[right], onward),
                     x - static_cast<float>(left)) *
               (1.0F / 255);
    }

    const uchar* m_bits;
    qsizetype m_stride;
    int m_width;
    int m_height;
};

Rows sharedBy(Rows a, Rows b)
{
    return {std::max(a.first, b.first), std::min(a.end, b.end)};
}

/// How much of a texel is covered, and how full the brush was.
struct Inking {
    float cover = 0;
    float load = usualLoad;
};

/// Lays `inkAt(x, y)` of a pigment in the tiles that `reaches(x, y)`.
template <class Reaches, class Ink>
void printTiles(Paintable& target, Rows rows, Pigment pigment, Reaches reaches, Ink inkAt)
{
    const int width = target.grid().width();
    for (int top = rows.first / TileBytes::height * TileBytes::height; top < rows.end; top += TileBytes::height) {
        for (int left = 0; left < width; left += TileBytes::width) {
            if (target.hides(pigment, left, top) || !reaches(left, top))
                continue;
            PaintPatch patch{pigment, left, top};
            for (int y = std::max(top, rows.first); y < std::min(top + TileBytes::height, rows.end); ++y) {
                for (int i = 0; i < TileBytes::width; ++i) {
                    const int x = std::min(left + i, width - 1);
                    const auto [cover, load] = inkAt(x, y);
                    patch.cover[(y - top) * TileBytes::width + i] = toByte(cover);
                    patch.amount[(y - top) * TileBytes::width + i] = toByte(cover * load);
                }
            }
            if (patch.cover != TileBytes{})
                target.take(patch);
        }
    }
}

constexpr auto everywhere = [](int, int) { return true; };

std::vector<MotifLayer> inOrderFor(const Paintable& target, std::vector<MotifLayer> layers)
{
    if (target.laysUnder())
        std::ranges::reverse(layers);
    return layers;
}

/// How a painter's hand strays as it goes round the pot.
struct Straying {
    float across = 0;
    float lean = 0;
    float lift = 0;
    float fuller = 0;
    /// These two bend what is in the middle of the border, and leave its edges alone.
    float bow = 0;
    float squeeze = 0;
};

/// Not the motif's number, which changes when others are added.
std::uint32_t seedOf(int motif)
{
    return qRound(1000 * aspectOf(motif));
}

/// `span` is the border's height in millimetres.
std::vector<Straying> strayingOf(const Border& border, double repeats, double span, int width)
{
    // Noise is slow, so it is taken at a few columns and blended between them.
    const int knots = std::clamp(static_cast<int>(16 * repeats), 24, width);
    const double aspect = aspectOf(border.motif);
    const std::uint32_t seed = seedOf(border.motif);
    const bool isMoulded = border.pigment == Pigment::Sprig;
    // A hand misses by millimetres, which are a larger share of a small pattern. A mould hardly misses.
    const double looseness = isMoulded ? 1 : std::clamp(36 / span, 0.6, 2.2);
    // The painter spaces small repeats by eye, so they crowd here and spread there.
    const double crowding = isMoulded ? 0 : 0.4 * smoothstep(8, 14, repeats);
    const double narrow = looseness * std::min(1.0, 1 / aspect);
    const double unsteady = isMoulded ? 0.3 : std::sqrt(looseness); // cordons are turned
    std::vector<Straying> at;
    for (int knot = 0; knot <= knots; ++knot) {
        const Vec3 place = directionAt(static_cast<double>(knot) / knots) * (0.3 * repeats) + Vec3{0.4, 0.5, 0.3};
        const auto stray = [&](int kind, double most, double fineness = 1) {
            return static_cast<float>(most * noise(place * fineness, seed + kind));
        };
        const auto waver = [&](int kind, double most) {
            return stray(kind + 7, most, 1.3 * std::clamp(aspect, 1.0, 2.0));
        };
        at.push_back({stray(0, 0.05 * narrow) + stray(4, crowding, 0.22), stray(1, 0.08 * narrow),
                      stray(2, 0.03 * unsteady) + waver(0, 0.015 * unsteady), stray(3, 0.11 * std::max(1.0, looseness)),
                      waver(1, 0.06 * narrow), waver(2, 0.06 * unsteady)});
    }
    // The visitor faces halfway round.
    const double start = 2 + (isScene(border.motif) ? wrapped(0.5 - repeats / 2) : 0);
    std::vector<Straying> columns;
    for (int x = 0; x < width; ++x) {
        const double place = (x + 0.5) * knots / width;
        const Straying& a = at[static_cast<size_t>(place)];
        const Straying& b = at[static_cast<size_t>(place) + 1];
        const auto t = static_cast<float>(place - std::floor(place));
        columns.push_back({static_cast<float>(start + (x + 0.5) * repeats / width) + blend(a.across, b.across, t),
                           blend(a.lean, b.lean, t), blend(a.lift, b.lift, t), blend(a.fuller, b.fuller, t),
                           blend(a.bow, b.bow, t), blend(a.squeeze, b.squeeze, t)});
    }
    return columns;
}

void printOne(const Border& border, Rows own, Rows rows, Paintable& target)
{
    const SurfaceGrid& grid = target.grid();
    const double low = grid.surface().arcOf(border.from);
    const double high = grid.surface().arcOf(border.to);
    if (border.motif == plainBand) {
        printTiles(target, rows, border.pigment, everywhere, [](int, int) { return Inking{1}; });
        return;
    }
    const double aspect = aspectOf(border.motif);
    const double around = 2 * pi * grid.radiusAt((low + high) / 2);
    // A whole number of repeats, so that the border closes. Around a neck it gets lower instead of being squeezed.
    const double fewest = aspect < 1.7 ? 3 : 2;
    const double span = std::max(1e-3, std::min(high - low, around / aspect / (fewest - 0.4)));
    const double from = (low + high - span) / 2;
    const double repeats = std::clamp(std::round(around / span / aspect), fewest, 400.0);
    const std::vector<Straying> straying = strayingOf(border, repeats, span, grid.width());
    const bool isInside = border.from > 2.5; // the section runs down there, and is seen from the other side
    rows = sharedBy(rows, grid.rowsBetween(from, from + span));
    const Tremor tremor(grid, rows);
    // Fine work is done with more care, and relief comes from a mould or the wheel.
    const double care = border.pigment == Pigment::Sprig ? 0.2 : std::min(1.0, 0.4 + span / 60);
    const auto perWidth = static_cast<float>(care * repeats / std::max(around, 20.0));
    const auto perHeight = static_cast<float>(care / std::max(span, 6.0));
    for (const MotifLayer& layer :
         inOrderFor(target, layersOf(border.motif, border.pigment, own.end - own.first, true))) {
        const auto inkAt = [&, covers = CoverReader(layer.cover), loads = CoverReader(layer.load)](int x, int y) {
            const auto share = static_cast<float>((grid.row(y).arc - from) * (1 / span));
            const float v = isInside ? 1 - share : share;
            const Straying& hand = straying[x];
            const float middle = 4 * v * (1 - v);
            const float wave = middle * (2 * v - 1);
            const auto [aside, above] = tremor.at(x, y);
            const float across = hand.across + hand.lean * (v - 0.5F) + hand.bow * wave + aside * perWidth;
            const float up =
                v + hand.lift * middle + hand.squeeze * wave + above * perHeight * std::min(1.0F, 2 * middle);
            const float cover = covers.repeated(across, up);
            return Inking{cover, cover > 0 ? loads.repeated(across, up) + hand.fuller : 0};
        };
        printTiles(target, rows, layer.pigment, everywhere, inkAt);
    }
}

/// From its middle to its corners, with room for what chance adds.
double reachOf(const Stamp& stamp)
{
    const double aspect = aspectOf(stamp.motif);
    return 0.55 * stamp.size * std::hypot(1, std::min(aspect, 1 / aspect));
}

void printOne(const Stamp& stamp, Rows rows, Paintable& target)
{
    const SurfaceGrid& grid = target.grid();
    const double arc = grid.surface().arcOf(alongOf(stamp.middle));
    const double aspect = aspectOf(stamp.motif);
    const double height = stamp.size / std::max(1.0, aspect);
    const double reach = reachOf(stamp);
    const StampSheet sheet(grid.surface(), arc);
    const Rows tall = grid.rowsBetween(arc - height / 2, arc + height / 2);
    const std::vector<MotifLayer> layers = inOrderFor(
        target, layersOf(stamp.motif, stamp.pigment, std::max(tall.end - tall.first, grid.width() / 16), false));
    const Tremor tremor(grid, rows);
    const double care = std::min(0.7, stamp.size / 60);
    std::vector<std::optional<StampSheet::Column>> columns(grid.width());
    for (int step = 0; step < stamp.repeat.copies(); ++step) {
        const int copy = target.laysUnder() ? stamp.repeat.copies() - 1 - step : step;
        const double turn = stamp.repeat.turnOf(copy, turnOf(stamp.middle));
        std::ranges::fill(columns, std::nullopt);
        const auto placeOf = [&](int x, int y) {
            std::optional<StampSheet::Column>& column = columns[x];
            if (!column)
                column = sheet.columnAt(std::remainder((x + 0.5) / grid.width() - turn, 1.0) *
                                        (stamp.repeat.isMirrored(copy) ? -1 : 1));
            return sheet.at(*column, grid.row(y).arc);
        };
        const auto reaches = [&](int x, int y) {
            const int middle = std::min(y + TileBytes::height / 2, grid.height() - 1);
            const double margin = TileBytes::width * (grid.row(middle).texelWidth + grid.row(middle).spacing);
            return length(placeOf(std::min(x + TileBytes::width / 2, grid.width() - 1), middle)) < reach + margin;
        };
        // No two prints are quite alike.
        Dice dice(hash(stamp.seed, copy, 0, seedOf(stamp.motif)));
        const double angle = (stamp.angle + 3 * (dice() - 0.5)) * pi / 180;
        const double lean = 0.07 * (dice() - 0.5);
        const Vec2 right =
            Vec2{std::cos(angle + lean), -std::sin(angle + lean)} * ((1 + 0.07 * dice()) / (height * aspect));
        const Vec2 up = Vec2{std::sin(angle), std::cos(angle)} * ((1 + 0.04 * dice()) / height);
        const auto fuller = static_cast<float>(0.16 * (dice() - 0.5));
        for (const MotifLayer& layer : layers) {
            const auto inkAt = [&, covers = CoverReader(layer.cover), loads = CoverReader(layer.load)](int x, int y) {
                const auto [aside, above] = tremor.at(x, y);
                const Vec2 place = placeOf(x, y) + Vec2{aside, above} * care;
                const auto u = static_cast<float>(0.5 + dot(place, right));
                const auto v = static_cast<float>(0.5 + dot(place, up));
                const float cover = covers.once(u, v);
                return Inking{cover, cover > 0 ? loads.once(u, v) + fuller : 0};
            };
            printTiles(target, rows, layer.pigment, reaches, inkAt);
        }
    }
}

/// The rows of its sheet that a fill is in, with a blank one at each side.
Rows sheetRowsOf(const Fill& fill)
{
    return {fill.runs.front() / Fill::columns - 1, std::reduce(fill.runs.begin(), fill.runs.end()) / Fill::columns + 2};
}

void printOne(const Fill& fill, Rows rows, Paintable& target)
{
    const SurfaceGrid& grid = target.grid();
    const Rows cells = sheetRowsOf(fill);
    QImage sheet(Fill::columns, cells.end - cells.first, QImage::Format_Alpha8);
    sheet.fill(0);
    uchar* cell = sheet.bits();
    for (size_t i = 0; i + 1 < fill.runs.size(); i += 2)
        cell = std::fill_n(cell + fill.runs[i] - (i == 0 ? cells.first * Fill::columns : 0), fill.runs[i + 1], 255);
    std::vector<float> heights;
    for (int y = rows.first; y < rows.end; ++y)
        heights.push_back(static_cast<float>(
            (grid.surface().alongAt(grid.row(y).arc) * Fill::rowsInPart - cells.first) / sheet.height()));
    const auto inkAt = [&, reader = CoverReader(sheet), step = 1 / static_cast<float>(grid.width())](int x, int y) {
        return Inking{reader.repeated(1 + (static_cast<float>(x) + 0.5F) * step, heights[y - rows.first]), 0.66F};
    };
    printTiles(target, rows, fill.pigment, everywhere, inkAt);
}

} // namespace

StampSheet::StampSheet(const Surface& surface, double arc)
    : m_arc(arc), m_radius(surface.atArc(arc).point.radius), m_slope(-surface.atArc(arc).normal.height)
{
    m_slope = std::copysign(std::max(std::abs(m_slope), 1e-4), m_slope);
}

StampSheet::Column StampSheet::columnAt(double turn) const
{
    const double angle = 2 * pi * turn * m_slope;
    return {std::sin(angle) / m_slope, std::cos(angle), (1 - std::cos(angle)) / m_slope};
}

Rows rowsOf(const Mark& mark, const SurfaceGrid& grid)
{
    const Surface& surface = grid.surface();
    if (const auto* border = std::get_if<Border>(&mark))
        return grid.rowsBetween(surface.arcOf(border->from), surface.arcOf(border->to));
    if (const auto* fill = std::get_if<Fill>(&mark)) {
        const auto arcOf = [&](int row) {
            return surface.arcOf(std::clamp(static_cast<double>(row) / Fill::rowsInPart, 0.0, 5.0));
        };
        return grid.rowsBetween(arcOf(sheetRowsOf(*fill).first), arcOf(sheetRowsOf(*fill).end));
    }
    // A stamp does not fold over the rim, nor from the base onto the wall.
    const auto& stamp = std::get<Stamp>(mark);
    const double along = alongOf(stamp.middle);
    const double arc = surface.arcOf(along);
    const auto [from, to] = along < 1 ? std::pair(0.0, 1.0) : along < 2.5 ? std::pair(1.0, 2.5) : std::pair(2.5, 5.0);
    return grid.rowsBetween(std::max(surface.arcOf(from), arc - reachOf(stamp)),
                            std::min(surface.arcOf(to), arc + reachOf(stamp)));
}

void print(const Mark& mark, Rows rows, Paintable& target)
{
    const Rows own = rowsOf(mark, target.grid());
    rows = sharedBy(own, rows);
    if (rows.first >= rows.end)
        return;
    if (const auto* border = std::get_if<Border>(&mark))
        printOne(*border, own, rows, target);
    else if (const auto* stamp = std::get_if<Stamp>(&mark))
        printOne(*stamp, rows, target);
    else
        printOne(std::get<Fill>(mark), rows, target);
}

} // namespace pottery
