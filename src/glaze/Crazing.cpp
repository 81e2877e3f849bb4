#include "glaze/Crazing.h"

#include "clay/Noise.h"
#include "mesh/Lathe.h"

namespace pottery
{
namespace
{

constexpr int texelsAtOnce = 8;

} // namespace

Crazing::Crazing(const SurfaceGrid& grid, Rows rows, std::span<const Crack> cracks,
                 std::span<const Glaze::Crackle> networks)
    : m_grid(grid), m_rows(rows), m_stride(grid.width() + texelsAtOnce),
      m_texels(cracks.empty() ? 0 : m_stride * (rows.end - rows.first))
{
    const SurfaceGrid::Row& middle = grid.row((rows.first + rows.end) / 2);
    m_texelSize = static_cast<float>(std::max({middle.spacing, middle.texelWidth, 0.25}));
    for (int number = 0; const Crack& crack : cracks) {
        draw(crack, networks[crack.network], number,
             std::sqrt(static_cast<float>(number) / static_cast<float>(cracks.size())));
        ++number;
    }
}

std::span<const Crazing::Texel> Crazing::row(int y) const
{
    return m_texels.empty() ? std::span<const Texel>()
                            : std::span(m_texels).subspan(m_stride * (y - m_rows.first), m_grid.width());
}

void Crazing::draw(const Crack& crack, const Glaze::Crackle& network, int number, float age)
{
    const int last = static_cast<int>(crack.path.size()) - 1;
    const int stride = m_texelSize > 0.8F ? 4 : 2;
    const double margin = 1 + m_texelSize + network.width + 1.5 * (network.stain + network.slant);
    const double lowest = m_grid.row(m_rows.first).arc - margin;
    const double highest = m_grid.row(m_rows.end - 1).arc + margin;
    const auto chance = [number](int point, int kind) {
        return static_cast<float>(fraction(hash(number, point, kind, 0)));
    };
    const auto drift = [&](int point, int kind) {
        constexpr int span = 7;
        return blend(chance(point / span, kind), chance(point / span + 1, kind),
                     static_cast<float>(point % span) / span);
    };
    // A crack goes from flaw to flaw, so it has kinks.
    const auto kinked = [&](int point, double around) {
        const SurfaceGrid::Place place = crack.path[point];
        const double kink = point == 0 || point == last ? 0 : 0.4 * chance(point, 0);
        return SurfaceGrid::Place{place.arc + kink * (2 * chance(point, 1) - 1),
                                  place.turn + kink * (2 * chance(point, 2) - 1) / around};
    };
    for (int point = 0; point < last; point += stride) {
        const int next = std::min(point + stride, last);
        if (const auto [low, high] = std::minmax(crack.path[point].arc, crack.path[next].arc);
            high < lowest || low > highest)
            continue;
        const double around = 2 * pi * std::max(m_grid.radiusAt(crack.path[point].arc), 5.0);
        // Stain has soaked into some parts of the pot, and hardly into others.
        const Vec3 at = m_grid.upright(crack.path[point]);
        const auto soaked = static_cast<float>(0.85 + 0.55 * noise(at * (1.0 / 31), crack.network));
        const float open = soaked * (0.22F + 0.85F * drift(point, 3) + 0.5F * chance(0, 4));
        const float lean = network.slant * (2.4F * drift(point, 5) - 1.2F);
        const float stain = network.stain * (0.2F + 1.3F * drift(point, 6));
        const float strength = network.strength * std::min(1.0F, 0.1F + 0.9F * open);
        draw({.from = kinked(point, around),
              .to = kinked(next, around),
              .width = static_cast<float>(network.width) * (1.4F - 0.9F * age) * open, // the first open widest
              .strength = strength,
              .left = stain + std::max(0.0F, lean),
              .right = stain + std::max(0.0F, -lean),
              .haze = strength * (network.slant > 0 ? 0.25F + 0.75F * chance(0, 7) : 0.3F)},
             static_cast<std::int32_t>(crack.network << 8) | toByte(age));
    }
}

/// The stretch is so short that the wall is taken for flat.
ALSO_FOR_AVX2 void Crazing::draw(const Stretch& stretch, std::int32_t mark)
{
    constexpr int faintest = 4;
    // One that is finer than a texel is drawn fainter instead, or it would shimmer.
    const float half = std::max(stretch.width, m_texelSize) / 2 + m_texelSize / 2;
    const float strength = stretch.strength * std::min(1.0F, stretch.width / m_texelSize);
    const float reach = half + std::max(stretch.left, stretch.right);
    const auto [lowest, highest] = std::minmax(stretch.from.arc, stretch.to.arc);
    const Rows rows = m_grid.rowsBetween(lowest - reach, highest + reach);
    const SurfaceGrid::Sweep sweep = m_grid.sweepOf(stretch.from, stretch.to);
    const int width = m_grid.width();
    const double columns = std::remainder(stretch.to.turn - stretch.from.turn, 1.0) * width;
    const auto rise = static_cast<float>(stretch.to.arc - stretch.from.arc);
    const float perTexel = 1 / m_texelSize;
    const float perLeft = 1 / (half + stretch.left);
    const float perRight = 1 / (half + stretch.right);
    const float haze = reach > half ? stretch.haze : 0;
    for (int y = std::max(rows.first, m_rows.first); y < std::min(rows.end, m_rows.end); ++y) {
        const auto step = static_cast<float>(m_grid.row(y).texelWidth);
        const auto [first, count] = m_grid.columnsNear(sweep, reach, y);
        const float run = static_cast<float>(columns) * step;
        const float toShare = 1 / (run * run + rise * rise + 1e-9F);
        const auto up = static_cast<float>(m_grid.row(y).arc - stretch.from.arc);
        double start = first + 0.5 - sweep.middle;
        while (start < -width / 2.0 - 1)
            start += width;
        Texel* texels = &m_texels[m_stride * (y - m_rows.first)];
        for (int done = 0; done < count;) {
            const int x = first + done < width ? first + done : first + done - width;
            const auto leftmost = static_cast<float>(start + columns / 2 + done);
#pragma GCC unroll 1
            for (int i = 0; i < texelsAtOnce; ++i) {
                const float aside = (leftmost + static_cast<float>(i)) * step;
                const float share = unitClamp((aside * run + up * rise) * toShare);
                const float across = aside - run * share;
                const float along = up - rise * share;
                const float distance = std::sqrt(across * across + along * along);
                const float near = unitClamp(1 - distance * (run * up > rise * aside ? perLeft : perRight));
                const auto seen =
                    static_cast<int>(255 * std::max(strength * unitClamp((half - distance) * perTexel), haze * near));
                texels[x + i].bits = std::max(texels[x + i].bits, seen > faintest ? seen << 16 | mark : 0);
            }
            done += std::min(texelsAtOnce, width - x);
        }
    }
}

} // namespace pottery
