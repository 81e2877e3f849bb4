#pragma once

#include "clay/Decoration.h"
#include "glaze/Colour.h"
#include "glaze/SurfaceGrid.h"

#include <bit>

namespace pottery
{

/// How much of each pigment a texel holds.
using Paint = std::array<std::uint8_t, 4>;

inline bool isBlank(Paint paint)
{
    return std::bit_cast<std::uint32_t>(paint) == 0;
}

/// What a mark does to some rows of one tile of a grid. It raises each texel's pigments to `least`, and cuts them to
/// `most`. Marks of one pigment therefore give the same paint in any order, however often they are laid.
struct PaintPatch {
    static constexpr int width = 16;
    static constexpr int height = 8;
    static constexpr int rowBytes = width * sizeof(Paint);

    /// The first column, which is a multiple of the width. The last tile may reach past the grid.
    int x = 0;
    Rows rows;
    /// Each is a Paint, as one word so that loops over them vectorise.
    std::array<std::uint32_t, width * height> least;
    std::array<std::uint32_t, width * height> most;

    /// Has every bit set in this pigment's byte. The eraser has none.
    static std::uint32_t maskOf(Pigment pigment)
    {
        Paint mask{};
        if (pigment != Pigment::Eraser)
            mask.at(static_cast<size_t>(pigment)) = 255;
        return std::bit_cast<std::uint32_t>(mask);
    }

    /// `cover` hides the other pigments, and `amount` is how much of the mask's is left there.
    void set(int texel, std::uint32_t mask, float cover, float amount)
    {
        constexpr std::uint32_t inEachByte = 0x01010101;
        const auto wordOf = [](float share) { return static_cast<int>(unitClamp(share) * 255 + 0.49F) * inEachByte; };
        least[texel] = wordOf(amount) & mask;
        most[texel] = ~wordOf(cover) | mask;
    }
};

/// Whether a tile of `Paintable::hiddenAlong` hides a mark that leaves at most this amount of the mask's pigment.
inline bool hides(Paint hidden, std::uint32_t mask, float amount)
{
    const auto word = std::bit_cast<std::uint32_t>(hidden);
    return (word | mask) == ~0U && (word & mask) >= (toByte(amount) * 0x01010101U & mask);
}

/// A grid that marks are laid on, a tile at a time.
class Paintable
{
public:
    explicit Paintable(const SurfaceGrid& grid) : m_grid(grid) {}
    Paintable(const Paintable&) = default;
    virtual ~Paintable() = default;

    [[nodiscard]] const SurfaceGrid& grid() const { return m_grid; }

    /// Lays a whole mark, on these rows alone, so that threads can share the work.
    void lay(const Mark& mark, Rows rows);
    [[nodiscard]] Rows rowsOf(const Border& border) const;

    virtual void take(const PaintPatch& patch) = 0;
    /// For each tile along a row, how much of each pigment would make no difference there. 255 also means that
    /// covering that pigment would make none. Null if any paint may show.
    [[nodiscard]] virtual const Paint* hiddenAlong(int /*y*/) const { return nullptr; }

private:
    void layBorder(const Border& border, Rows rows);

    const SurfaceGrid& m_grid;
};

} // namespace pottery
