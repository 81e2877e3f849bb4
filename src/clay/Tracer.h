#pragma once

#include "clay/Outline.h"

namespace pottery
{

/// Copies a rising polyline upward, stretch by stretch, rounding its corners on the way.
/// Every change is one of radius alone, so what does not cross before cannot cross after.
class Tracer
{
public:
    /// The segments of a rounded corner.
    static constexpr int arcSteps = 6;

    Tracer(std::span<const Point> source, std::vector<Point>& target) : m_source(source), m_target(target) {}

    /// Follows the source unchanged up to a height.
    void follow(double height);
    /// Starts flat at `bottom`, drawn in by a share of the radius, and curves up to join the source.
    void roundFrom(double bottom, double size, double share);
    /// Bends outward between two heights, to stand upright at `radius` if the source is narrower.
    void swellTo(double radius, double from, double to);
    /// Leaves the source `size` below `crest`, never narrower than `leastRadius`, and curves over to end flat there.
    void roundTo(Point crest, double size, double leastRadius);

private:
    Point skipTo(double height);
    void add(Point point);

    std::span<const Point> m_source;
    std::vector<Point>& m_target;
    size_t m_next = 0;
};

} // namespace pottery
