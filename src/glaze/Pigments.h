#pragma once

#include "clay/Decoration.h"
#include "glaze/Sheet.h"

#include <bit>

namespace pottery
{

/// How much of each pigment a texel holds.
using Paint = std::array<std::uint8_t, 4>;

inline bool isBlank(Paint paint)
{
    return std::bit_cast<std::uint32_t>(paint) == 0;
}

/// The paint on a sheet. Laying a mark twice is the same as laying it once.
class Pigments
{
public:
    explicit Pigments(const Sheet& sheet) : m_sheet(sheet), m_paint(sheet.texels()), m_touched(sheet.height()) {}

    [[nodiscard]] const Sheet& sheet() const { return m_sheet; }
    [[nodiscard]] std::span<Paint> texels() { return m_paint; }
    [[nodiscard]] const Paint* row(int y) const { return &m_paint[m_sheet.index(0, y)]; }

    /// Lays a whole mark, on these rows alone, so that threads can share the work.
    void lay(const Mark& mark, Rows rows);
    [[nodiscard]] Rows rowsOf(const Border& border) const;

    /// `cover` hides the other pigments, and `amount` is how much of this one is left there.
    void put(int x, int y, Pigment pigment, float cover, float amount);

    /// Columns of a row that have changed. The owner clears them.
    struct Touched {
        int first = std::numeric_limits<int>::max();
        int end = 0;
    };
    [[nodiscard]] std::span<Touched> touched() { return m_touched; }

private:
    void layBorder(const Border& border, Rows rows);

    const Sheet& m_sheet;
    std::vector<Paint> m_paint;
    std::vector<Touched> m_touched;
};

/// Lays one stroke as its points come, as a smooth line that tapers at both ends.
class Brush
{
public:
    Brush(Pigments& pigments, Rows rows) : m_pigments(pigments), m_rows(rows) {}

    /// Lays the points that are new since the last call.
    void follow(const BrushStroke& stroke);
    void lift(const BrushStroke& stroke);

private:
    void curveTo(Sheet::Place control, Sheet::Place end, const BrushStroke& stroke, double endThinning = 1);
    [[nodiscard]] Vec2 wayBetween(Sheet::Place from, Sheet::Place to) const;

    Pigments& m_pigments;
    Rows m_rows;
    size_t m_points = 0;
    /// The last point, and where the line has got to, half way to it. Turns are not wrapped.
    Sheet::Place m_point;
    Sheet::Place m_tip;
    double m_travelled = 0;
};

/// A colour with a texel's paint on it, raw or fired. `mottle` is noise that makes the paint heap and thin.
Rgb painted(Rgb ground, Paint paint, std::optional<Atmosphere> firing, float mottle);

} // namespace pottery
