#include "glaze/Blots.h"

#include "glaze/Scatter.h"

namespace pottery
{

Blots::Blots(const SurfaceGrid& grid, const Glaze::Splashes& splashes, float flow, std::uint32_t seed) : m_grid(grid)
{
    Dice dice(seed);
    scatter(grid.surface(), splashes.spacing, dice, [&](SurfaceGrid::Place place) {
        // The brush is dragged a little as it is lifted.
        const double drag = 2 * pi * dice();
        const double around = 2 * pi * std::max(grid.radiusAt(place.arc), splashes.size);
        double radius = splashes.size * (0.3 + 0.3 * dice());
        for (int left = 1 + static_cast<int>(3 * dice()); left > 0; --left, radius *= 0.75) {
            const double steep = grid.surface().atArc(place.arc).normal.radius;
            m_blots.push_back({place, static_cast<float>(radius),
                               static_cast<float>(-std::pow(flow, 6) * steep * radius * (2 + 5 * dice())),
                               static_cast<float>(0.16 * (dice() - 0.5))});
            place = {std::clamp(place.arc + radius * std::sin(drag), 0.0, grid.surface().length()),
                     place.turn + radius * std::cos(drag) / around};
        }
    });
}

ALSO_FOR_AVX2 void Blots::measure(int y, const float* runs, std::span<float> within) const
{
    std::ranges::fill(within, -1.0F);
    const SurfaceGrid::Row& row = m_grid.row(y);
    const int width = m_grid.width();
    for (const Blot& blot : m_blots) {
        const auto along = static_cast<float>(row.arc - blot.place.arc);
        const float run = along * blot.run > 0 ? std::abs(blot.run) : 0;
        if (std::abs(along) > 1.42F * (blot.radius + run))
            continue;
        const auto step = static_cast<float>(row.texelWidth / blot.radius);
        const auto middle =
            static_cast<float>(wrapped(blot.place.turn + blot.lean * along / row.texelWidth / width) * width);
        const float half = std::min(1.42F / step, static_cast<float>(width) / 2);
        for (const float centre : {middle - static_cast<float>(width), middle, middle + static_cast<float>(width)}) {
            const int end = std::min(width, static_cast<int>(centre + half) + 1);
            INDEPENDENT_ITERATIONS
            for (int x = std::max(0, static_cast<int>(centre - half)); x < end; ++x) {
                const float aside = (static_cast<float>(x) - centre) * step;
                const float down = along / (blot.radius + run * (0.25F + 0.75F * ramp(-0.6F, 1.1F, runs[x])));
                within[x] = std::max(within[x], 1 - aside * aside - down * down);
            }
        }
    }
}

} // namespace pottery
