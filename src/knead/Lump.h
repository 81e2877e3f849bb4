#pragma once

#include "knead/StarMesh.h"
#include "mesh/RoundedCube.h"

namespace pottery
{

/// How the block answers a finger.
struct KneadSettings {
    /// The spring's pull for each unit of stretch, per second squared, and the drag on its speed, per second.
    double stiffness = 420;
    double damping = 24;
    /// The share of a dent that stays, from 0 to 1.
    double plasticity = 0.62;

    friend bool operator==(const KneadSettings&, const KneadSettings&) = default;
};

KneadSettings sensible(KneadSettings settings);

/// A finger's weight on the clay during one step, along a line between two places from `Lump::anchorOf`.
struct Press {
    Vec3 from;
    Vec3 to;
    /// From 0 to 1.
    double force = 1;
};

/// A block of soft clay that stands on y = 0. In its mesh, u is how deep a vertex is dented, as a share of one full
/// press.
class Lump
{
public:
    static constexpr double secondsPerStep = 1.0 / 60;

    /// It has the block's grid and proportions, and holds `volume` millilitres.
    Lump(const RoundedCube& block, double volume);

    /// `centred` is the share of the way that the clay has gone to the dome that the wheel makes of it.
    void resize(double volume, double centred = 0);
    void step(std::span<const Press> presses, const KneadSettings& settings);
    /// True once steps without a press change nothing.
    [[nodiscard]] bool isAtRest() const { return m_isAtRest; }
    /// 0 for the block, and toward 1 as kneading makes it a ball.
    [[nodiscard]] double roundness() const { return m_roundness; }

    [[nodiscard]] const StarMesh& shape() const { return m_shape; }
    /// Where a hit would be if the clay had no dents.
    [[nodiscard]] Vec3 anchorOf(const StarMesh::Hit& hit) const;

private:
    /// How hard the clay is pushed in, and how much it is swollen by a push nearby. Each is from 0 to 1.
    struct Load {
        double dent = 0;
        double bulge = 0;
    };

    /// Lengths here are radii of the ball that has the lump's volume.
    struct Particle {
        double blockRadius = 0;
        /// The lasting offset from the undented shape, the present one, and its speed.
        double print = 0;
        double offset = 0;
        double speed = 0;
        Load load;
        /// The recent peak. Only a load above it deepens the print, so a still finger does not sink for ever.
        Load peak;
    };

    [[nodiscard]] double undentedRadius(const Particle& particle) const;
    void applyLoads(std::span<const Press> presses);
    void reshape();

    StarMesh m_shape;
    std::vector<Particle> m_particles;
    std::vector<double> m_radii;
    std::vector<double> m_domeRadii;
    double m_blockCentre = 0;
    double m_ballRadius = 0;
    double m_roundness = 0;
    double m_centred = 0;
    double m_squash = 1;
    double m_squashGoal = 1;
    bool m_isAtRest = true;
};

} // namespace pottery
