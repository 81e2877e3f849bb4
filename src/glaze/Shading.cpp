#include "glaze/Shading.h"

#include "clay/Noise.h"
#include "glaze/Outcome.h"
#include "glaze/Sampled.h"

namespace pottery
{

Vec3 albedoOf(const Maps& maps)
{
    constexpr int samples = 64;
    Vec3 sum;
    for (int i = 0; i < samples; ++i) {
        const Rgb colour = sampled(maps.colour, {wrapped(i * std::numbers::phi), mix(0.25, 0.95, 1.0 * i / samples)});
        sum = sum + Vec3{colour.red * colour.red, colour.green * colour.green, colour.blue * colour.blue};
    }
    return sum * (1.0 / samples);
}

Shading::Shading(const Pot& pot, const Maps& maps, const Mesh& posed, const Staging& staging)
    : m_maps(maps), m_seed(pot.seed), m_key(staging.lamps[0].toward), m_shade(staging.shade), m_height(posed.highest.y),
      m_ripple(60 / length(posed.highest - posed.lowest)), m_translucency(translucencyOf(pot)),
      m_albedo(albedoOf(maps)), m_exposure(staging.exposure * (mix(2.0, 1.25, smoothstep(0, 0.12, m_albedo.y)) -
                                                               0.17 * smoothstep(0.25, 0.5, m_albedo.y))),
      m_glare(staging.glare)
{
}

Vec3 Shading::skinAt(const Spot& spot, Vec3 upward, Vec3 relief) const
{
    const Vec3 at = spot.place * m_ripple;
    const Vec3 cell{0.8 * at.x + 0.6 * at.y, 0.7 * at.y - 0.5 * at.x + 0.5 * at.z, at.z - 0.3 * at.y}; // no lattice
    const auto waves = [&](std::uint32_t seed) {
        return 0.03 * noise(cell * 0.3, seed) + 0.012 * noise(cell * 1.2, seed) + 0.004 * noise(cell * 3.7, seed);
    };
    return unit(spot.normal + relief + spot.around * waves(m_seed) + upward * waves(m_seed + 1));
}

Vec3 Shading::at(const Spot& spot, Vec3 toEye, const Illumination& room, const Illumination::Light& light) const
{
    const Rgb colour = sampled(m_maps.colour, spot.uv);
    const Rgb finish = sampled(m_maps.finish, spot.uv);
    const Rgb slope = sampled(m_maps.normal, spot.uv);
    const Vec3 upward = cross(spot.normal, spot.around);
    const Vec3 levelled = spot.around * (2 * slope.red - 1) + upward * (2 * slope.green - 1);
    // The map levels steep slopes off, for the sake of the screen. Here they are wanted.
    const Vec3 relief = levelled * (0.85 / std::max(0.3, 1 - 1.6 * length(levelled)));
    const Vec3 skin = skinAt(spot, upward, relief);

    const double gloss = 1 - finish.green;
    const double grazing = 1 - std::clamp(dot(mix(skin, spot.normal, 0.7), toEye), 0.0, 1.0);
    const double reflected =
        0.034 + 0.011 * gloss + 0.95 * gloss * gloss * grazing * grazing * grazing * grazing * grazing;
    const double blur = 0.004 + 1.3 * finish.green * finish.green;
    const double shine = room.shineAt(spot.place, mirroredIn(skin, toEye), blur, light);

    // Relief on a clear skin bends its reflections, and hardly shades what lies under it.
    const double raking = 1 + dot(relief, m_key) * light.lamps[0] * mix(1.0, 0.4, smoothstep(0.4, 0.7, gloss));
    const double matt = m_exposure * std::max(0.3, raking) * std::sqrt(finish.red) * (1.05 - reflected);
    // Seen aslant, the light has come through more glaze, and its colour is deeper.
    const auto deepened = [&](double value) { return value * value * mix(1.0, value, 0.4 * gloss * grazing); };
    const double through = spot.uv.y > 1 ? 0
                                         : m_translucency * smoothstep(-0.4, 0.8, -dot(spot.normal, m_key)) *
                                               smoothstep(0.1, 0.8, spot.place.y / m_height);
    const Vec3 hue = Vec3{colour.red, colour.green, colour.blue} * (1 / std::max(0.05F, colour.green));
    const Vec3 reaching =
        (Vec3{1, 1, 1} * light.key + m_shade * (light.matt - light.key) + hue * light.bounced) * matt +
        Vec3{1, 0.8, 0.55} * through;
    return Vec3{deepened(colour.red) * reaching.x, deepened(colour.green) * reaching.y,
                deepened(colour.blue) * reaching.z} +
           Vec3{1, 1, 1} * (shine * reflected * m_glare);
}

} // namespace pottery
