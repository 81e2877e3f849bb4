#pragma once

#include "glaze/Sheet.h"

namespace pottery
{

/// Fine noise over a sheet, a row at a time, with features of one size in millimetres wherever they are. Values lie
/// about 0, mostly within 1. It is quickest when rows are asked for in order.
class Grain
{
public:
    /// `width` is around the pot and `length` along its wall.
    Grain(const Sheet& sheet, double width, double length, std::uint32_t seed);

    /// Valid until the next call.
    const float* row(int y);

private:
    /// Noise around one circle, with 2 to the power of `level` features.
    struct Line {
        int level = -1;
        int number = 0;
        std::vector<float> values;
    };

    const float* line(int level, int number);

    const Sheet& m_sheet;
    double m_width;
    double m_length;
    std::uint32_t m_seed;
    std::array<Line, 4> m_lines;
    std::vector<float> m_row;
};

/// The same for broad patches, which are taken from noise in space.
class Cloud
{
public:
    Cloud(const Sheet& sheet, double width, double length, std::uint32_t seed);

    const float* row(int y);

private:
    const Sheet& m_sheet;
    double m_width;
    double m_length;
    std::uint32_t m_seed;
    std::vector<float> m_row;
};

} // namespace pottery
