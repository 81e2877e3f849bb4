#pragma once

#include "clay/Handwork.h"
#include "mesh/Atlas.h"
#include "mesh/Mesh.h"

namespace pottery
{

/// What alterations do to the space that a round pot is in. No two places are brought together, so a wall cannot
/// cross itself, and both its faces move alike. Each ring gives elsewhere what it loses at a dent, so clay is
/// conserved.
class Warp
{
public:
    Warp(const Surface& surface, std::span<const Alteration> alterations);

    [[nodiscard]] bool isNone() const { return m_swell.empty(); }
    [[nodiscard]] Point operator()(Point point, double turn) const;
    [[nodiscard]] Vec3 operator()(Vec3 place) const;
    /// The point that comes to this one. A turn never changes.
    [[nodiscard]] Point undone(Point point, double turn) const;
    /// What becomes of a round surface's normal.
    [[nodiscard]] Vec3 normalAt(Point point, Point normal, double turn) const;
    void applyTo(Mesh& mesh) const;

private:
    static constexpr int rows = 128;
    static constexpr int columns = 288;

    void press(const Surface& surface, const Alteration& dent);
    void ripple(const Surface& surface, const Alteration& alteration);
    void settle();
    [[nodiscard]] double heightOf(int row) const { return m_height * row / (rows - 1); }

    double m_height = 0;
    double m_rimRadius = 0;
    /// For each row the wall's radius, and for each of its columns the share by which that grows.
    std::vector<double> m_radii;
    std::vector<float> m_swell;
    /// How far the rim rises in each column.
    std::vector<float> m_rise;
};

} // namespace pottery
