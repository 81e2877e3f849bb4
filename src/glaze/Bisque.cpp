#include "glaze/Bisque.h"

namespace pottery
{
namespace
{

struct BodyLook {
    Rgb dry;
    KilnColour fired;
    float coarseness;
};

constexpr std::array<BodyLook, 3> bodies{{{rgb(0xd3ccc0), {rgb(0xdedfda), rgb(0xe4dcca)}, 0.35F},
                                          {rgb(0xa2978a), {rgb(0x8b8177), rgb(0xb99a74)}, 1.0F},
                                          {rgb(0xae8369), {rgb(0x6d625b), rgb(0xa5643f)}, 0.85F}}};

} // namespace

Rgb colourOf(ClayBody body, std::optional<Atmosphere> firing)
{
    const BodyLook& look = bodies.at(static_cast<size_t>(body));
    return firing ? look.fired.in(*firing) : look.dry;
}

Bisque::Bisque(const SurfaceGrid& grid, ClayBody body, std::optional<Atmosphere> firing, std::uint32_t seed,
               Mottling& mottling)
    : m_grid(grid), m_mottling(mottling), m_isFired(firing.has_value()), m_colour(colourOf(body, firing)),
      m_coarseness(bodies.at(static_cast<size_t>(body)).coarseness),
      m_blotching(firing ? 0.3F + 0.7F * m_coarseness : 0.4F * m_coarseness), m_wheel(grid, m_coarseness, seed),
      m_lines(grid, 40, 0.9, seed + 5), m_knife(grid, 35, 2.2, seed + 6)
{
}

ALSO_FOR_AVX2 void Bisque::lay(int y, RowFinish& finish)
{
    const size_t width = finish.colour.size();
    const Mottling::Row noise = m_mottling.row(y, 8);
    const float* wheel = m_wheel.row(y);
    const float* lines = m_lines.row(y);
    // The foot was trimmed with a knife, which leaves steps and drags grit along.
    const SurfaceGrid::Row& row = m_grid.row(y);
    const auto trimmed =
        static_cast<float>(m_grid.part() == 0 && row.part < Part::Rim ? smoothstep(32, 14, row.point.height) : 0);
    const float* knife = trimmed > 0 ? m_knife.row(y) : lines;
    const auto standing =
        static_cast<float>(m_isFired && m_grid.part() == 0 && row.part == Part::OuterWall ? row.point.height : 50);
    const float grime = 0.3F * ramp(2.2F, 0, standing); // from the tables that it has stood on
    const float blotching = m_blotching;
    const float coarseness = m_coarseness;
    INDEPENDENT_ITERATIONS
    for (size_t x = 0; x < width; ++x) {
        const float cut = trimmed * (std::abs(knife[x]) - 0.4F + 0.4F * lines[x]);
        const float grit = 0.3F * ramp(0.8F, 1.3F, noise.grit[x]) - 0.22F * ramp(0.8F, 1.5F, -noise.fine[x]);
        // It stood on sand in the kiln, and some has stuck.
        const float sand = coarseness * ramp(4, 0, standing + noise.medium[x] + 4 * noise.broad[x]) *
                           (0.22F + 0.3F * ramp(-0.2F, 0.7F, noise.fine[x]) - 0.45F * ramp(0.5F, 1, noise.grit[x]));
        const float speckle = 1 - sand - grime +
                              blotching * (0.08F * noise.broad[x] + 0.04F * noise.medium[x] + 0.13F * noise.grit[x] +
                                           0.05F * cut + coarseness * grit);
        finish.colour.set(x, m_colour * (speckle * (1 + 0.008F * lines[x])));
        finish.speckle[x] = speckle;
        finish.roughness[x] = bareRoughness * (speckle + sand + grime);
        finish.height[x] =
            wheel[x] + 0.06F * cut + coarseness * (0.007F * lines[x] + (0.016F + 0.03F * trimmed) * noise.fine[x]);
    }
}

} // namespace pottery
