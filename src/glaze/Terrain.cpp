#include "glaze/Terrain.h"

#include "clay/Noise.h"

namespace pottery
{

BodyTerrain::BodyTerrain(const SurfaceGrid& grid, const Pot& pot, const Vessel& vessel)
    : m_grid(grid), m_shadows(vessel)
{
    if (!pot.handwork.cuts.empty())
        m_relief.emplace(grid, pot.form, pot.handwork.cuts);
}

void BodyTerrain::lay(int y, RowFinish& finish) const
{
    const int width = m_grid.width();
    const Surface& surface = m_grid.surface();
    const double along = 1 + (m_grid.row(y).arc - surface.arcOf(1)) / (surface.arcOf(2) - surface.arcOf(1));
    std::array<float, Shadows::side + 2> ring{};
    for (size_t i = 0; i < ring.size(); ++i)
        ring[i] = m_shadows.at({along, (static_cast<double>(i) - 0.5) / Shadows::side});
    finish.light.resize(width);
    for (int x = 0; x < width; ++x) {
        const float place = (static_cast<float>(x) + 0.5F) * Shadows::side / static_cast<float>(width) + 0.5F;
        const int left = static_cast<int>(place);
        finish.light[x] = blend(ring[left], ring[left + 1], place - static_cast<float>(left));
    }
    const int carved = m_relief && m_relief->isCarved(y) ? width : 0;
    finish.relief.resize(carved);
    finish.hollow.resize(carved);
    if (carved == 0 || !m_relief)
        return;
    m_relief->hollowsOf(y, finish.hollow);
    for (int x = 0; x < width; ++x) {
        finish.relief[x] = m_relief->at(x, y);
        finish.light[x] *= 1 - 0.4F * unitClamp(finish.hollow[x]);
    }
}

PartTerrain::PartTerrain(const SurfaceGrid& grid, const PartShape& part, const Body& body) : m_grid(grid), m_part(part)
{
    constexpr double window = 3; // square millimetres: a curvature times this is a hollow's depth
    constexpr float wipedBare = -1000;
    const int last = part.rings() - 1;
    const bool isLid = part.kind == PartShape::Kind::Lid;
    for (int ring = 0; ring <= last; ++ring) {
        const auto bendOf = [&](int column, int byRing, int byColumn) {
            const int before = std::max(ring - byRing, 0);
            const int after = std::min(ring + byRing, last);
            const Vec3 way = part.at(after, column + byColumn) - part.at(before, column - byColumn);
            return -dot(part.normalAt(after, column + byColumn) - part.normalAt(before, column - byColumn), way) /
                   (dot(way, way) + 1);
        };
        double roundness = 0;
        for (int column = 0; column < part.around; ++column)
            roundness += bendOf(column, 0, 1) / part.around;
        const bool isRoot = (ring < PartShape::filletRings && !part.firstRoot.empty()) ||
                            (ring > last - PartShape::filletRings && !part.lastRoot.empty());
        const bool isHidden = part.crest > 0 && (isLid ? ring < part.crest : ring > part.crest + 1);
        for (int column = 0; column < part.around; ++column) {
            const Vec3 position = part.at(ring, column);
            const Body::Gap gap = body.gapAt(position);
            const double facing = isLid ? 0 : 0.5 - 0.5 * dot(part.normalAt(ring, column), gap.outward);
            const double hollow = window * (bendOf(column, 1, 0) + bendOf(column, 0, 1) - roundness);
            // A part is pinched and pulled, not turned, so it is thicker here and thinner there.
            const double free = isLid || isHidden ? 0 : smoothstep(0, 5, gap.distance);
            const double swell = free * part.girth *
                                 (0.11 * noise(position * (0.45 / part.girth), part.number) +
                                  0.025 * noise(position * (1.2 / part.girth), part.number + 1));
            m_grounds.push_back(
                {static_cast<float>(std::clamp(hollow - 0.25 * swell, -0.45, 0.6) + (isRoot ? 0.12 : 0)),
                 static_cast<float>(isHidden ? (isLid ? 0.6 : 0.25)
                                             : 1 - 0.75 * facing * smoothstep(45, 0, gap.distance)),
                 isLid && isHidden ? wipedBare : static_cast<float>(position.y), position, static_cast<float>(swell)});
        }
    }
    if (part.kind == PartShape::Kind::Handle) {
        const bool endsLower = !part.lastRoot.empty() && part.spine.back().y < part.spine.front().y;
        m_thumb = std::ranges::min(part.ring(endsLower ? last - 2 : 2), {}, &Vec3::y);
    }
}

void PartTerrain::lay(int y, RowFinish& finish) const
{
    const int width = m_grid.width();
    const Surface& surface = m_grid.surface();
    const double arc = m_grid.row(y).arc;
    int ring = 0;
    while (ring + 2 < m_part.rings() && surface.arcAt(ring + 2) < arc)
        ++ring;
    const double onward =
        std::clamp((arc - surface.arcAt(ring + 1)) / (surface.arcAt(ring + 2) - surface.arcAt(ring + 1)), 0.0, 1.0);
    const auto between = [](const Ground& a, const Ground& b, double share) {
        const auto t = static_cast<float>(share);
        return Ground{blend(a.hollow, b.hollow, t), blend(a.light, b.light, t), blend(a.level, b.level, t),
                      mix(a.position, b.position, share), blend(a.swell, b.swell, t)};
    };
    const auto groundOf = [&](int column) {
        const size_t index = ring * m_part.around + column % m_part.around;
        return between(m_grounds[index], m_grounds[index + m_part.around], onward);
    };
    for (std::vector<float>* row : {&finish.relief, &finish.hollow, &finish.light, &finish.level})
        row->resize(width);
    for (int x = 0; x < width; ++x) {
        const double place = (x + 0.5) * m_part.around / width;
        const int column = static_cast<int>(place);
        const Ground ground = between(groundOf(column), groundOf(column + 1), place - column);
        const auto away = static_cast<float>(m_thumb ? length(ground.position - *m_thumb) / m_part.girth : 2);
        const float pressed = ramp(0.95F, 0.2F, away);
        finish.relief[x] = ground.swell - 1.1F * pressed;
        finish.hollow[x] = ground.hollow + 0.45F * pressed - 0.5F * ramp(1.3F, 0.95F, away) * ramp(0.6F, 0.95F, away);
        finish.light[x] = ground.light * (1 - 0.15F * pressed);
        finish.level[x] = ground.level;
    }
}

} // namespace pottery
