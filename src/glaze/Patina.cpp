#include "glaze/Patina.h"

#include "glaze/Scatter.h"

namespace pottery
{

Patina::Patina(const SurfaceGrid& grid, const Pot& pot, Rows rows, Mottling& mottling)
    : m_grid(grid), m_rows(rows), m_mottling(mottling), m_age(pot.firing ? pot.decoration.glaze.age : Glaze::Age{}),
      m_clay(pot.decoration.glaze.foot.in(pot.firing.value_or(Atmosphere{}))), m_scratches(rows.end - rows.first)
{
    if (m_age.wear > 0)
        scratch(pot.seed + 11 + grid.part());
}

void Patina::scratch(std::uint32_t seed)
{
    constexpr double step = 1.5;
    const SurfaceGrid::Row& middle = m_grid.row((m_rows.first + m_rows.end) / 2);
    const auto texel = static_cast<float>(std::max({middle.spacing, middle.texelWidth, 0.25}));
    Dice dice(seed);
    scatter(m_grid.surface(), 14 / std::max(m_age.wear, 0.1F), dice, [&](SurfaceGrid::Place place) {
        const double luck = dice();
        const double bend = 0.2 * (dice() - 0.5);
        const double angle = 2 * pi * dice();
        const auto depth = static_cast<float>((0.04 + 0.13 * dice()) / texel);
        const int steps = 1 + static_cast<int>(16 * luck * luck * luck);
        const double around = 2 * pi * std::max(m_grid.radiusAt(place.arc), 20.0);
        for (int i = 0; i < steps; ++i) {
            const SurfaceGrid::Place next{
                std::clamp(place.arc + step * std::sin(angle + i * bend), 0.0, m_grid.surface().length()),
                place.turn + step * std::cos(angle + i * bend) / around};
            m_grid.near(place, next, texel, m_rows, [&](int x, int y, float distance, float share) {
                if (share > 0 && share < 1)
                    m_scratches[y - m_rows.first].emplace_back(x, depth * (1 - distance / texel));
            });
            place = next;
        }
    });
}

float Patina::exposureOf(int y) const
{
    if (m_grid.part() != 0)
        return 0.15F;
    const Surface& surface = m_grid.surface();
    const SurfaceGrid::Row& row = m_grid.row(y);
    const double edge = std::min(std::abs(row.arc - surface.arcOf(2.5)), std::abs(row.arc - surface.arcOf(1)));
    return static_cast<float>(smoothstep(4.5, 0.5, edge) - 0.9 * hollowAt(surface, row) * smoothstep(2, 6, edge));
}

ALSO_FOR_AVX2 void Patina::wear(int y, float exposure, RowFinish& finish)
{
    const Mottling::Row flaws = m_mottling.row(y, 11);
    const Mottling::Row use = m_mottling.row(y, 12);
    const float threshold = 2.3F - 1.5F * m_age.wear;
    const float knocking = (1.1F + 0.7F * m_age.wear) * std::max(0.0F, exposure);
    const float rubbing = m_age.wear * m_age.wear;
    const float chipping = unitClamp(exposure);
    const Rgb clay = m_clay;
    const size_t width = finish.colour.size();
    INDEPENDENT_ITERATIONS
    for (size_t x = 0; x < width; ++x) {
        // An edge has been knocked in a few places, which join up as it wears.
        const float knocked = knocking * unitClamp(ramp(-0.5F, 0.7F, use.broad[x]) + 1.5F * rubbing);
        const float weakness = 0.75F * flaws.medium[x] + 0.45F * (1 - 0.6F * chipping) * use.fine[x] +
                               0.4F * use.broad[x] - threshold + knocked;
        const float flaked = ramp(0, 0.14F, weakness);
        const float rubbed = rubbing * ramp(-1.1F, 0.5F, weakness + 0.45F * flaws.grit[x]);
        const float bare = std::max(0.85F * flaked, 0.6F * rubbed);
        finish.colour.tint(x, stained(clay, chipping * (0.8F + flaws.fine[x])) * (0.92F + 0.12F * flaws.fine[x]), bare);
        finish.roughness[x] = blend(finish.roughness[x], bareRoughness, bare);
        finish.height[x] -= (0.14F + 0.6F * chipping) * flaked;
    }
    for (const auto& [x, depth] : m_scratches[y - m_rows.first]) {
        const float bare = depth * ramp(-0.7F, 0.5F, use.fine[x]);
        finish.colour.tint(x, blend(clay, m_age.earth, 0.5F), bare);
        finish.height[x] -= 0.08F * bare;
    }
}

ALSO_FOR_AVX2 void Patina::soil(int y, float exposure, RowFinish& finish)
{
    const Mottling::Row earth = m_mottling.row(y, 13);
    const Mottling::Row damp = m_mottling.row(y, 14);
    const Glaze::Age age = m_age;
    const auto low = static_cast<float>(m_grid.part() == 0 ? smoothstep(30, 0, m_grid.row(y).point.height) : 0);
    const float shelter = 0.3F * low + std::max(0.0F, -exposure);
    const float handled = unitClamp(3 * age.wear - 0.4F) * 1.7F * unitClamp(exposure);
    const float threshold = 1.2F - 1.1F * age.soil - shelter;
    const float crusting = unitClamp(4 * age.soil);
    const size_t width = finish.colour.size();
    INDEPENDENT_ITERATIONS
    for (size_t x = 0; x < width; ++x) {
        const float stain = age.stain * (0.3F + 0.22F * damp.broad[x] + 0.08F * damp.medium[x] + 0.1F * damp.fine[x] +
                                         shelter + 0.5F * unitClamp(-3 * finish.height[x]) +
                                         handled * ramp(-0.8F, 1.3F, 0.25F * earth.medium[x] + earth.broad[x]));
        const float lodged =
            0.75F * earth.broad[x] + 0.35F * earth.medium[x] + 0.55F * damp.fine[x] + 0.25F * earth.grit[x] - threshold;
        const float dirt = crusting * (0.1F * ramp(-1.2F, 0.4F, lodged) + 0.42F * ramp(0.1F, 1.0F, lodged));
        finish.colour.set(x, blend(stained(finish.colour[x], std::min(stain, 1.3F)), age.earth, dirt));
        finish.roughness[x] = blend(finish.roughness[x], bareRoughness, dirt);
        finish.height[x] += 0.05F * dirt;
    }
}

void Patina::lay(int y, RowFinish& finish)
{
    if (m_age.wear + m_age.soil + m_age.stain == 0)
        return;
    const float exposure = exposureOf(y);
    if (m_age.wear > 0)
        wear(y, exposure, finish);
    soil(y, exposure, finish);
}

} // namespace pottery
