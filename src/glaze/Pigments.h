#pragma once

#include "glaze/Paintable.h"

#include <stop_token>

namespace pottery
{

/// The paint on a grid.
class Pigments : public Paintable
{
public:
    explicit Pigments(const SurfaceGrid& grid) : Paintable(grid), m_paint(grid.texels()), m_touched(grid.height()) {}
    Pigments(Pigments&&) = default;

    [[nodiscard]] std::span<Paint> texels() { return m_paint; }
    [[nodiscard]] const Paint* row(int y) const { return &m_paint[grid().index(0, y)]; }
    /// For changing a whole row.
    [[nodiscard]] std::span<Paint> rewrite(int y);

    void take(const PaintPatch& patch) override;

    /// The same as laying the marks in turn, but on all cores, and what later marks hide costs next to nothing.
    /// If `stop` is requested, the result is incomplete.
    void layAll(std::span<const SharedMark> marks, const std::stop_token& stop = {});

    /// Columns of a row that have changed. The owner clears them.
    struct Touched {
        int first = std::numeric_limits<int>::max();
        int end = 0;
    };
    [[nodiscard]] std::span<Touched> touched() { return m_touched; }

private:
    std::vector<Paint> m_paint;
    std::vector<Touched> m_touched;
};

/// A colour with a texel's paint on it, raw or fired. `mottle` is noise that makes the paint heap and thin.
Rgb painted(Rgb ground, Paint paint, std::optional<Atmosphere> firing, float mottle);

} // namespace pottery
