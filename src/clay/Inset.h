#pragma once

#include "clay/Outline.h"

namespace pottery
{

/// Finds the curve that lies a given depth inside an outline, measured along the normal.
/// The normals are worked out once, because fitting a wall to a lump tries several depths.
class Inset
{
public:
    explicit Inset(const Outline& outline);

    /// A rising polyline that reaches at least the height of the rim. It has no loops: where the outline bends more
    /// tightly than `depth`, it has a corner. Its radius is negative where the outline is narrower than `depth`.
    [[nodiscard]] std::vector<Point> at(double depth) const;
    /// The same with a depth for each point of the outline.
    [[nodiscard]] std::vector<Point> at(std::span<const double> depths) const;

private:
    struct Spoke {
        Point foot;
        Point outward;
        size_t point = 0;
    };

    void addCorner(Point corner, size_t point, Point before, Point after);

    std::vector<Spoke> m_spokes;
};

} // namespace pottery
