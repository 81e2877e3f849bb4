#pragma once

#include "clay/Glaze.h"
#include "clay/Vec.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <variant>

namespace pottery
{

/// A place on the pot that survives reshaping: `Surface::alongOf` and the share of a turn, both in ten-thousandths.
struct BrushPoint {
    static constexpr int scale = 10'000;

    std::int32_t along = 0;
    std::int32_t turn = 0;

    friend bool operator==(BrushPoint, BrushPoint) = default;
};

inline double alongOf(BrushPoint point)
{
    return static_cast<double>(point.along) / BrushPoint::scale;
}

inline double turnOf(BrushPoint point)
{
    return static_cast<double>(point.turn) / BrushPoint::scale;
}

inline BrushPoint brushPointAt(double along, double turn)
{
    return {static_cast<std::int32_t>(std::lround(along * BrushPoint::scale)),
            static_cast<std::int32_t>(wrapped(turn) * BrushPoint::scale) % BrushPoint::scale};
}

/// How often a mark stands round the pot.
struct Repeat {
    static constexpr int most = 12;

    int count = 1;
    /// The turn, in ten-thousandths, about which each also has a mirror image.
    std::optional<int> mirror;

    [[nodiscard]] int copies() const { return mirror ? 2 * count : count; }
    [[nodiscard]] bool isMirrored(int copy) const { return copy >= count; }
    /// Where a copy has what the first has at a share of a turn.
    [[nodiscard]] double turnOf(int copy, double turn) const
    {
        return (isMirrored(copy) ? 2.0 * mirror.value_or(0) / BrushPoint::scale - turn : turn) +
               static_cast<double>(copy % count) / count;
    }

    friend bool operator==(const Repeat&, const Repeat&) = default;
};

enum class Tip { Brush, Sponge, Splash };
inline constexpr std::array<std::string_view, 3> tipNames{"brush", "sponge", "splash"};

struct BrushStroke {
    static constexpr double finest = 0.2;
    static constexpr double broadest = 30;
    static constexpr int fastest = 99;

    Pigment pigment = Pigment::Cobalt;
    /// In millimetres.
    double width = 0;
    std::vector<BrushPoint> points;
    /// What it is painted on: 0 for the body, or one of `Handwork::parts`.
    int part = 0;
    Tip tip = Tip::Brush;
    Repeat repeat;
    /// How fast the finger went at each point. Empty for a stroke of even pressure.
    std::vector<std::uint8_t> paces;

    friend bool operator==(const BrushStroke&, const BrushStroke&) = default;
};

/// One motif, set down whole.
struct Stamp {
    static constexpr double smallest = 5;
    static constexpr double largest = 400;

    int motif = 0;
    Pigment pigment = Pigment::Cobalt;
    BrushPoint middle;
    /// Its longer side, in millimetres.
    double size = 40;
    /// Clockwise in degrees, from the way that `along` grows.
    double angle = 0;
    Repeat repeat;
    /// Decides how it differs from other prints of the motif.
    int seed = 0;

    /// How many it counts as toward a pot's limit: each copy by its area, in squares of 100 mm.
    [[nodiscard]] size_t weight() const
    {
        return repeat.copies() * static_cast<size_t>(std::ceil(size * size / 10'000));
    }

    friend bool operator==(const Stamp&, const Stamp&) = default;
};

/// A patch of any shape, on a sheet of cells that covers the whole pot.
struct Fill {
    static constexpr int columns = 768;
    /// For each whole number of `along`.
    static constexpr int rowsInPart = 400;
    static constexpr int cells = 5 * rowsInPart * columns;

    Pigment pigment = Pigment::Cobalt;
    /// How many cells are left, then filled, then left, and so on, row after row.
    std::vector<int> runs;

    friend bool operator==(const Fill&, const Fill&) = default;
};

using Mark = std::variant<BrushStroke, Border, Stamp, Fill>;
using SharedMark = std::shared_ptr<const Mark>;

/// Only strokes go on parts.
inline int partOf(const Mark& mark)
{
    const auto* stroke = std::get_if<BrushStroke>(&mark);
    return stroke != nullptr ? stroke->part : 0;
}

/// Marks in the order they were made. Copies share them, so copying and adding cost the same however many there are.
class Marks
{
public:
    static constexpr size_t mostMarks = 50'000;
    static constexpr size_t mostPoints = 600'000;
    static constexpr size_t mostBorders = 1000;
    static constexpr size_t mostStamps = 2000;

    /// Each copy of a repeated mark counts. A fill counts as a border, and each of its runs as a point.
    struct Count {
        size_t marks = 0;
        size_t points = 0;
        size_t borders = 0;
        size_t stamps = 0;
    };

    void add(SharedMark mark);
    [[nodiscard]] Count count() const { return m_last ? m_last->count : Count{}; }
    /// What has been added since this was `earlier`, or nothing if it never was.
    [[nodiscard]] std::optional<std::vector<SharedMark>> since(const Marks& earlier) const;
    [[nodiscard]] std::vector<SharedMark> all() const { return since({}).value_or(std::vector<SharedMark>{}); }

    friend bool operator==(const Marks& a, const Marks& b);

private:
    struct Link {
        SharedMark mark;
        Count count;
        std::shared_ptr<Link> before;

        ~Link();
    };

    std::shared_ptr<Link> m_last;
};

/// A second glaze, from the rim down to a place on the outer wall.
struct Dip {
    Glaze glaze;
    /// As a share of the wall's length from the foot.
    double downTo = 0.6;

    friend bool operator==(const Dip&, const Dip&) = default;
};

/// How the ware's own design lies on a pot. `OnWalls` is for those of version 0.1, whose plates have a blank face.
enum class DesignFit { Fitted, OnWalls, Cleared };

/// A picture round the outer wall, with the pot's front in its middle and the rim at its top.
struct Wrap {
    /// Its file, which never changes under that name. Empty for none.
    std::string path;
    /// Below 1, it is a guide to paint over.
    float strength = 1;

    friend bool operator==(const Wrap&, const Wrap&) = default;
};

struct Decoration {
    Glaze glaze;
    std::optional<Dip> dip;
    Marks marks;
    DesignFit fit = DesignFit::Fitted;
    /// Only a museum's piece has one, so no pot file holds it.
    Wrap wrap;

    /// The glaze that decides the clay and the fire.
    [[nodiscard]] const Glaze& ware() const { return dip && glaze.opacity == 0 ? dip->glaze : glaze; }
    /// Whether the glaze has a design of its own that has not been cleared away.
    [[nodiscard]] bool showsDesign() const { return fit != DesignFit::Cleared && !glaze.design.empty(); }

    friend bool operator==(const Decoration&, const Decoration&) = default;
};

} // namespace pottery
