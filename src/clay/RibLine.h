#pragma once

#include "clay/Outline.h"

namespace pottery
{

/// The line that a rib draws in one pass up or down the pot: one radius for each height.
class RibLine
{
public:
    /// A line that `mayPush` is at first a push sideways, which leaves no ledge however the finger wavers.
    RibLine(Point start, bool mayPush);

    /// False if the rib has turned back, which ends the pass.
    bool extend(Point point);
    [[nodiscard]] std::vector<Point> rising() const;

private:
    std::vector<Point> m_points;
    Point m_start;
    /// How far it must rise or fall to be a pass.
    double m_leastRise;
    /// 1 up, -1 down, or 0 until it is known.
    int m_way = 0;
    double m_farthest = 0;
};

/// The radius at a height of a wall that is laid along a line, and eases back to `before` beyond the line's ends.
class LaidWall
{
public:
    LaidWall(std::span<const Point> before, std::span<const Point> line, double reachDown, double reachUp);

    [[nodiscard]] double radiusAt(double height) const;

private:
    /// How far an end of the line has moved the wall, and how that was growing, so that the join has no crease.
    struct End {
        double moved = 0;
        double growth = 0;
        double reach = 0;
    };

    std::span<const Point> m_before;
    std::span<const Point> m_line;
    End m_low;
    End m_high;
};

} // namespace pottery
