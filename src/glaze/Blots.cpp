#include "glaze/Blots.h"

#include "clay/Noise.h"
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
            const double wetness = dice(); // a full brush runs far, and a spent one hardly at all
            m_blots.push_back({place, static_cast<float>(radius),
                               static_cast<float>(-std::pow(flow, 6) * steep * radius * (0.4 + 11 * wetness * wetness)),
                               static_cast<float>(0.16 * (dice() - 0.5)), static_cast<float>(std::sin(2 * drag)),
                               hash(static_cast<int>(m_blots.size()), 0, 0, seed)});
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
        // The brush came down aslant, and the run swells and wanders.
        const double past = along / blot.radius;
        const double slowed = past / std::sqrt(1 + 0.4 * std::abs(past));
        const auto waver = [&](double which) { return noise({1.5 * slowed + 20, which, 0.5}, blot.seed); };
        const double shift = blot.lean * along + blot.radius * (0.6 * blot.slant * std::tanh(past) + 0.3 * waver(0.5));
        const auto step = static_cast<float>(row.texelWidth / (blot.radius * (1 + 0.45 * waver(7.5))));
        const auto middle = static_cast<float>(wrapped(blot.place.turn + shift / row.texelWidth / width) * width);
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
