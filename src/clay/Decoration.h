#pragma once

#include "clay/Glaze.h"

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

struct BrushStroke {
    static constexpr double finest = 0.2;
    static constexpr double broadest = 30;

    Pigment pigment = Pigment::Cobalt;
    /// In millimetres.
    double width = 0;
    std::vector<BrushPoint> points;
    /// What it is painted on: 0 for the body, or one of `Handwork::parts`.
    int part = 0;

    friend bool operator==(const BrushStroke&, const BrushStroke&) = default;
};

using Mark = std::variant<BrushStroke, Border>;
using SharedMark = std::shared_ptr<const Mark>;

/// Borders go on the body alone.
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

    struct Count {
        size_t marks = 0;
        size_t points = 0;
        size_t borders = 0;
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

struct Decoration {
    Glaze glaze;
    std::optional<Dip> dip;
    Marks marks;

    friend bool operator==(const Decoration&, const Decoration&) = default;
};

} // namespace pottery
