#pragma once

#include "clay/Camera.h"
#include "glaze/Paper.h"
#include "mesh/Mesh.h"

namespace pottery
{

/// The light round a pot that stands on a sweep of paper in a photographer's studio. It is colourless here. A matt
/// surface shows its colour times the light that it gets.
class Illumination
{
public:
    /// `fineness` is the side of each shadow map. The number of them grows with it.
    Illumination(const Mesh& pot, int fineness, const Staging& staging);

    struct Light {
        /// What a matt surface gets.
        double matt = 0;
        /// How much of that is from the key light.
        double key = 0;
        /// And what it gets from the pot's other walls, which is of their colour.
        double bounced = 0;
        /// How bright the pot's other walls are.
        double walls = 0;
        /// How much of the room, and not the pot itself, the mirrored ray meets.
        double clear = 0;
        /// How much of each lamp is in sight.
        std::array<double, 2> lamps{};
    };

    /// At a place on the pot. `albedo` is about how much of the light its other walls pass on.
    [[nodiscard]] Light at(Vec3 place, Vec3 normal, Vec3 mirrored, double albedo) const;
    /// How bright a mirror is there. `blur` is in radians.
    [[nodiscard]] double shineAt(Vec3 place, Vec3 mirrored, double blur, const Light& light) const;
    /// The paper where one of the camera's rays meets it, with the pot's shadow.
    [[nodiscard]] Vec3 paperAlong(const Ray& ray, Vec3 albedo = {}) const;

private:
    /// Light from one direction, and how far it gets before the pot stops it.
    struct Beam {
        Vec3 toward;
        /// These two are scaled from millimetres to texels.
        Vec3 right;
        Vec3 down;
        double power = 0;
        /// Which lamp it is part of, or -1 for the room.
        int lamp = -1;
        /// From the middle, in steps of `m_depthStep`.
        std::vector<std::int16_t> depths;
    };

    void addBeam(Vec3 toward, double power, int lamp);
    void cast(const Mesh& pot, Beam& beam) const;
    /// `place` is from the pot's middle.
    [[nodiscard]] bool reaches(const Beam& beam, Vec3 place) const;
    [[nodiscard]] double lampsIn(Vec3 mirrored, double blur, const Light& light) const;
    void lightFloor();
    [[nodiscard]] double floorAt(Vec2 flat) const;
    /// How bright the sweep or the room is where any ray meets it.
    [[nodiscard]] double sweepAlong(Vec3 from, Vec3 direction, double blur = 0) const;
    [[nodiscard]] double roomToward(Vec3 direction) const;

    Staging m_staging;
    Paper m_paper;
    int m_side;
    /// A ball that holds the pot.
    Vec3 m_middle;
    double m_radius = 0;
    double m_depthStep = 0;
    /// Of the ring that it stands on, or 0 if it has feet.
    double m_footRadius = 0;
    std::vector<Beam> m_beams;
    /// How many of them each lamp has.
    std::array<int, 2> m_lampBeams{};
    /// The share of the light that is left near the pot. Its cells are finest under the foot.
    std::vector<float> m_floor;
};

} // namespace pottery
