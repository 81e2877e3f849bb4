#include "knead/Lump.h"

#include "clay/Noise.h"
#include "knead/Opening.h"

namespace pottery
{
namespace
{

constexpr double ballVolume = 4 * pi / 3;

// In radii of the ball, so that every size of lump feels alike.
constexpr double dentRadius = 0.30;
constexpr double bulgeRadius = 0.56;
constexpr double dentDepth = 0.24;
constexpr double bulgeHeight = 0.06;
constexpr double deepestPrint = 0.42;
constexpr double highestPrint = 0.14;
constexpr double leastRadius = 0.2;
/// The least share of its height that it is squashed to.
constexpr double flattest = 0.38;
/// A ball of wet clay sits a little flat.
constexpr double ballCentre = 0.9;

/// Has no branch to guess wrong.
double positive(double x)
{
    return 0.5 * (x + std::abs(x));
}

double bump(double x)
{
    const double near = positive(1 - x * x);
    return near * near;
}

} // namespace

KneadSettings sensible(KneadSettings settings)
{
    confine(settings.stiffness, 5, 3000);
    confine(settings.damping, 2, 100);
    confine(settings.plasticity, 0, 1);
    return settings;
}

Lump::Lump(const RoundedCube& block, double volume) : m_shape(meshOf(block))
{
    for (const Vertex& vertex : m_shape.mesh().vertices) {
        const Vec3 place = toVec3(vertex.position);
        const double handMade = 0.022 * noise(unit(place) * 1.9, 11) + 0.008 * noise(unit(place) * 4.5, 12);
        m_radii.push_back(length(place) * (1 + handMade));
    }
    const double scale = std::cbrt(ballVolume / m_shape.volumeWith(m_radii));
    for (const double radius : m_radii)
        m_particles.push_back({.blockRadius = radius * scale});
    m_blockCentre = 0.97 * block.size.y / 2 * scale;
    for (const Vec3 direction : m_shape.directions())
        m_domeRadii.push_back(dome::radiusToward(direction.y));
    resize(volume);
}

void Lump::resize(double volume, double centred)
{
    confine(volume, 1, 1e6);
    confine(centred, 0, 1);
    m_ballRadius = ballRadiusOf(volume);
    m_centred = centred;
    reshape();
}

double Lump::undentedRadius(const Particle& particle) const
{
    return mix(particle.blockRadius, 1.0, m_roundness);
}

Vec3 Lump::anchorOf(const StarMesh::Hit& hit) const
{
    return m_shape.directionOf(hit.place) * undentedRadius(m_particles[hit.vertex]);
}

void Lump::applyLoads(std::span<const Press> presses)
{
    // Neighbours in the mesh's order are neighbours on the block, so most batches are out of a finger's reach.
    constexpr size_t batch = 12;
    constexpr double crest = 0.30;
    for (size_t first = 0; first < m_particles.size(); first += batch) {
        const std::span particles = std::span(m_particles).subspan(first, std::min(batch, m_particles.size() - first));
        std::array<Vec3, batch> places;
        std::array<Load, batch> loads;
        for (size_t i = 0; i < particles.size(); ++i)
            places[i] = m_shape.directions()[first + i] * undentedRadius(particles[i]);
        const Vec3 middle = places[particles.size() / 2];
        double spread = 0;
        for (size_t i = 0; i < particles.size(); ++i)
            spread = std::max(spread, dot(places[i] - middle, places[i] - middle));
        const double reach = bulgeRadius + std::sqrt(spread);

        for (const Press& press : presses) {
            const Vec3 along = press.to - press.from;
            const Vec3 toShare = along * (1 / (dot(along, along) + 1e-12));
            const auto squaredDistanceOf = [&](Vec3 place) {
                const double onward = dot(place - press.from, toShare);
                const Vec3 offset = place - press.from - along * (positive(onward) - positive(onward - 1));
                return dot(offset, offset);
            };
            if (squaredDistanceOf(middle) > reach * reach)
                continue;
            for (size_t i = 0; i < particles.size(); ++i) {
                const double squared = squaredDistanceOf(places[i]);
                if (squared > bulgeRadius * bulgeRadius)
                    continue;
                const double away = std::sqrt(squared);
                Load& load = loads[i];
                load.dent = std::max(load.dent, press.force * bump(away * (1 / dentRadius)));
                load.bulge = std::max(load.bulge, press.force * bump((away - crest) * (1 / (bulgeRadius - crest))));
            }
        }
        for (size_t i = 0; i < particles.size(); ++i)
            particles[i].load = loads[i];
    }
}

void Lump::step(std::span<const Press> presses, const KneadSettings& settings)
{
    if (presses.empty() && m_isAtRest)
        return;
    applyLoads(presses);

    constexpr double peakFade = 0.7 * secondsPerStep;
    const double stays = settings.plasticity;
    const double pull = settings.stiffness * secondsPerStep;
    const double drag = 1 / (1 + settings.damping * secondsPerStep); // implicit, so that no damping is too much
    double work = 0;
    double fromAbove = 0;
    double unrest = 0;
    const Vec3* direction = m_shape.directions().data();
    for (Particle& particle : m_particles) {
        const Load load{particle.load.dent,
                        particle.load.bulge * (1 - std::max(particle.load.dent, particle.peak.dent))};
        // Clay that is already deeply dented, or piled high, gives less.
        const double dent = dentDepth * (1 + std::min(0.0, particle.print) * (0.5 / deepestPrint));
        const double freshDent = stays * std::max(0.0, load.dent - particle.peak.dent);
        const double freshBulge = stays * std::max(0.0, load.bulge - particle.peak.bulge);
        particle.print -= dentDepth * freshDent * (1 + particle.print * (1 / deepestPrint));
        particle.print += bulgeHeight * freshBulge * (1 - std::max(0.0, particle.print) * (1 / highestPrint));
        particle.peak = {std::max(load.dent, particle.peak.dent - peakFade),
                         std::max(load.bulge, particle.peak.bulge - peakFade)};
        work += freshDent;
        fromAbove += freshDent * std::clamp(5 * (direction++->y - 0.62), -1.0, 1.0);

        const double goal = particle.print + (1 - stays) * (bulgeHeight * load.bulge - dent * load.dent);
        particle.speed = (particle.speed + pull * (goal - particle.offset)) * drag;
        particle.offset += particle.speed * secondsPerStep;
        unrest = std::max(unrest, std::abs(goal - particle.offset) + 0.05 * std::abs(particle.speed));
    }

    // Working the clay rounds it, and smooths out older prints.
    work /= static_cast<double>(m_particles.size());
    m_roundness = 1 - (1 - m_roundness) * std::exp(-6.5 * work);
    const double healing = std::exp(-6 * work);
    // Presses on the top squash it flat, and pats on the sides bring it back up.
    m_squashGoal =
        std::clamp(m_squashGoal * std::exp(-42 * fromAbove / static_cast<double>(m_particles.size())), flattest, 1.0);
    m_isAtRest = presses.empty() && unrest < 2e-4 && std::abs(m_squash - m_squashGoal) < 2e-4;
    m_squash = m_isAtRest ? m_squashGoal : mix(m_squash, m_squashGoal, 0.25);
    for (Particle& particle : m_particles) {
        particle.print *= healing;
        if (m_isAtRest)
            particle = {.blockRadius = particle.blockRadius, .print = particle.print, .offset = particle.print};
    }
    reshape();
}

void Lump::reshape()
{
    const std::span<const Vec3> directions = m_shape.directions();
    const double centreHeight = mix(m_blockCentre, ballCentre, m_roundness);
    for (size_t i = 0; i < m_radii.size(); ++i) {
        const Particle& particle = m_particles[i];
        const double radius = std::max(leastRadius, undentedRadius(particle) + particle.offset);
        m_radii[i] = radius * -directions[i].y > centreHeight ? centreHeight / -directions[i].y : radius; // the bench
        m_radii[i] = mix(m_radii[i], m_domeRadii[i], m_centred);
        m_shape.setUv(i, {static_cast<float>((m_centred - 1) * particle.offset * (1 / dentDepth)), 0});
    }
    // What a dent pushes out and its bulge does not take swells the whole lump, so that its volume is exact.
    const double scale = m_ballRadius * std::cbrt(ballVolume / m_shape.volumeWith(m_radii));
    for (double& radius : m_radii)
        radius *= scale;
    m_shape.place(m_radii, mix(centreHeight, dome::centreHeight, m_centred) * scale, mix(m_squash, 1.0, m_centred));
}

} // namespace pottery
