#pragma once

#include "glaze/SurfaceGrid.h"

namespace pottery
{

/// Where a coat ends as it runs down a wall: an uneven line with drips hanging from it.
class GlazeEdge
{
public:
    /// `room` is the millimetres of section that a drip may run, negative where downward is toward the base.
    /// If the pot was held at a `slant`, the line is so many millimetres higher on one side, and lower on the other,
    /// and its drips with it.
    GlazeEdge(const SurfaceGrid& grid, double arc, double room, double flow, std::uint32_t seed, double slant = 0);

    /// Leaves bare the tips of the fingers that held the pot by its foot.
    void leaveFingerMarks(std::uint32_t seed);

    /// Lowers each of a row's values to its distance inside the edge, in millimetres, which is negative outside.
    void limit(int y, std::span<float> inside) const;

private:
    struct Column {
        /// How far the line sags here.
        float sag = 0;
        /// How far the slant lowers line and drip alike.
        float drop = 0;
        /// The nearest drip: how far aside it is, how far it runs, and its half width.
        float aside = 1000;
        float length = 0;
        float radius = 0;
    };

    const SurfaceGrid& m_grid;
    double m_arc;
    double m_room;
    /// No column is further from `m_arc` by the slant.
    double m_stray;
    std::vector<Column> m_columns;
};

} // namespace pottery
