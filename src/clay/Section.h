#pragma once

#include "clay/Outline.h"

#include <array>

namespace pottery
{

enum class Part { OuterBase, OuterWall, Rim, InnerWall, InnerFloor };

inline constexpr std::array allParts{Part::OuterBase, Part::OuterWall, Part::Rim, Part::InnerWall, Part::InnerFloor};

/// Half of a cut through the pot: one polyline from the centre of the base, up the outside, over the lip and down
/// the inside to the centre of the floor. Mesh, picking and measures all come from it.
struct Section {
    std::vector<Point> points;
    /// The index of each part's last point, which is also the next part's first.
    std::array<size_t, allParts.size()> partEnds{};

    [[nodiscard]] size_t first(Part part) const
    {
        return part == Part::OuterBase ? 0 : partEnds.at(static_cast<size_t>(part) - 1);
    }
    [[nodiscard]] size_t last(Part part) const { return partEnds.at(static_cast<size_t>(part)); }
    [[nodiscard]] std::span<const Point> of(Part part) const
    {
        return std::span(points).subspan(first(part), last(part) - first(part) + 1);
    }

    [[nodiscard]] double clayVolume() const { return sweptVolume(points); }

    /// What the pot holds when filled to the brim, in millilitres.
    [[nodiscard]] double capacity() const
    {
        const auto brim = std::ranges::max_element(points, {}, &Point::height);
        return -sweptVolume({brim, points.end()});
    }
};

} // namespace pottery
