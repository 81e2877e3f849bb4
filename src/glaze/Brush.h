#pragma once

#include "glaze/Paintable.h"

namespace pottery
{

/// Lays one stroke as its points come, as a smooth line that tapers at both ends.
class Brush
{
public:
    Brush(Paintable& target, Rows rows) : m_target(target), m_rows(rows) {}

    /// Lays the points that are new since the last call.
    void follow(const BrushStroke& stroke);
    void lift(const BrushStroke& stroke);

private:
    void curveTo(SurfaceGrid::Place control, SurfaceGrid::Place end, const BrushStroke& stroke, double endThinning = 1);
    [[nodiscard]] Vec2 wayBetween(SurfaceGrid::Place from, SurfaceGrid::Place to) const;

    Paintable& m_target;
    Rows m_rows;
    size_t m_points = 0;
    /// The last point, and where the line has got to, half way to it. Turns are not wrapped.
    SurfaceGrid::Place m_point;
    SurfaceGrid::Place m_tip;
    double m_travelled = 0;
};

} // namespace pottery
