#include "glaze/WheelMarks.h"

#include "clay/Noise.h"

namespace pottery
{

WheelMarks::WheelMarks(const SurfaceGrid& grid, float coarseness, std::uint32_t seed)
    : m_grid(grid), m_coarseness(coarseness), m_seed(seed), m_pressure(grid, 70, 30, seed + 4),
      m_scores(grid, 150, 0.8, seed + 3), m_drag(grid, 6, 1.3, seed + 6), m_row(grid.width())
{
}

ALSO_FOR_AVX2 const float* WheelMarks::row(int y)
{
    const SurfaceGrid::Row& row = m_grid.row(y);
    const bool isBody = m_grid.part() == 0;
    const auto along = [&](double span, std::uint32_t use) { return noise({row.arc / span, 0, 0}, m_seed + use); };
    // Fingers climb in a spiral, at an uneven pace. The knife climbs slower, and only the lower wall is trimmed.
    const auto fingers = static_cast<float>(wrapped(row.arc / 10 + 0.8 * along(21, 1)) + 2);
    const auto knife = static_cast<float>(wrapped(row.arc / 5.5 + 1.1 * along(11, 2)) + 2);
    const double low = m_grid.surface().alongAt(row.arc) - 1;
    const auto trimmed = static_cast<float>(isBody ? smoothstep(0.42, 0.28, low) : 0);
    const auto ribbed = static_cast<float>(isBody ? smoothstep(-0.7, 0.6, along(45, 3)) : 0);
    const float depth = m_coarseness * static_cast<float>(smoothstep(4, 30, row.point.radius));
    const float grooved = 0.34F * depth * (0.25F + 0.75F * ribbed) * (1 - trimmed);
    const float stepped = 0.16F * depth * trimmed;
    const float scored = (0.04F + 0.12F * depth) * (0.45F + 0.55F * trimmed);
    const float* pressure = m_pressure.row(y);
    const float* scores = m_scores.row(y);
    const float* drag = m_drag.row(y);
    const int width = m_grid.width();
    const float step = isBody ? 1 / static_cast<float>(width) : 0;
    const auto past = [](float turns) { return turns - static_cast<float>(static_cast<int>(turns)); };
    INDEPENDENT_ITERATIONS
    for (int x = 0; x < width; ++x) {
        const float turn = step * static_cast<float>(x) + 0.12F * pressure[x];
        const float finger = 2 * past(fingers + turn) - 1;
        const float cut = past(knife + turn);
        const float weight = 0.2F + 0.8F * ramp(-0.7F, 0.8F, pressure[x]);
        m_row[x] = weight * (grooved * (finger * finger - 0.33F) + stepped * (cut - ramp(0.82F, 1, cut) - 0.4F)) -
                   scored * ramp(0.6F, 1.15F, scores[x] + 0.22F * drag[x] - 0.15F * pressure[x]);
    }
    return m_row.data();
}

} // namespace pottery
