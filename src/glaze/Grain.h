#pragma once

#include "glaze/SurfaceGrid.h"

namespace pottery
{

/// Fine noise over a grid, a row at a time, with features of one size in millimetres wherever they are. Values lie
/// about 0, mostly within 1.
class Grain
{
public:
    /// `width` is around the pot and `length` along its wall.
    Grain(const SurfaceGrid& grid, double width, double length, std::uint32_t seed);

    /// Valid until another row is asked for.
    const float* row(int y);

private:
    const SurfaceGrid& m_grid;
    const std::vector<float>& m_stock;
    double m_width;
    double m_length;
    std::uint32_t m_seed;
    int m_y = -1;
    std::vector<float> m_row;
};

/// The same for broad patches, which are taken from noise in space. It is quickest when rows are asked for in order.
class Cloud
{
public:
    Cloud(const SurfaceGrid& grid, double width, double length, std::uint32_t seed);

    const float* row(int y);

private:
    /// The noise around one of a few circles, between which the rows are blended.
    struct Circle {
        int number = -1;
        std::vector<float> values;
    };

    const float* circle(int number);

    const SurfaceGrid& m_grid;
    double m_width;
    double m_length;
    double m_spacing;
    std::uint32_t m_seed;
    std::array<Circle, 2> m_circles;
    std::vector<float> m_row;
};

} // namespace pottery
