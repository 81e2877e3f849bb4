#pragma once

#include "glaze/Illumination.h"
#include "glaze/Maps.h"

namespace pottery
{

/// A place on a posed pot.
struct Spot {
    Vec3 place;
    Vec3 normal;
    Vec3 around;
    Vec2 uv;
};

inline Vec3 mirroredIn(Vec3 normal, Vec3 toEye)
{
    return normal * (2 * dot(normal, toEye)) - toEye;
}

/// How much of each colour of light the pot passes on, on average.
Vec3 albedoOf(const Maps& maps);

/// What a pot's surface makes of the light: it is a coloured body under a clear skin.
class Shading
{
public:
    Shading(const Pot& pot, const Maps& maps, const Mesh& posed, const Staging& staging);

    [[nodiscard]] Vec3 albedo() const { return m_albedo; }
    /// In linear light, where 1 is white.
    [[nodiscard]] Vec3 at(const Spot& spot, Vec3 toEye, const Illumination& room,
                          const Illumination::Light& light) const;

private:
    /// The glaze's own surface, with its ripples.
    [[nodiscard]] Vec3 skinAt(const Spot& spot, Vec3 upward, Vec3 relief) const;

    const Maps& m_maps;
    std::uint32_t m_seed;
    Vec3 m_key;
    Vec3 m_shade;
    double m_height;
    /// Ripples of the glaze to the millimetre.
    double m_ripple;
    double m_translucency;
    Vec3 m_albedo;
    /// A photographer gives a dark pot more light, and a pale one less.
    double m_exposure;
    double m_glare;
};

} // namespace pottery
