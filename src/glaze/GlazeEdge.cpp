#include "glaze/GlazeEdge.h"

#include "clay/Noise.h"
#include "mesh/Lathe.h"

namespace pottery
{

GlazeEdge::GlazeEdge(const SurfaceGrid& grid, double arc, double room, double flow, std::uint32_t seed, double slant)
    : m_grid(grid), m_arc(arc), m_room(room), m_stray(slant), m_columns(grid.width())
{
    const double radius = grid.radiusAt(arc);
    const double around = 2 * pi * radius;
    const double longest = std::abs(room);
    const double sway = std::min(0.4 * longest, 1 + 5 * flow);
    for (int x = 0; x < grid.width(); ++x) {
        const Vec3 at = directionAt((x + 0.5) / grid.width()) * radius;
        m_columns[x].sag =
            static_cast<float>(sway * (noise(at * (1.0 / 38), seed) + 0.5 * noise(at * (1.0 / 11), seed + 1)));
        m_columns[x].drop =
            static_cast<float>(slant * dot(at, directionAt(fraction(hash(1, 1, 0, seed)))) / (radius + 1));
    }

    Dice dice(seed);
    const int drips = static_cast<int>(flow * flow * std::min(around, 2000.0) / 24 + flow * dice());
    for (int drip = 0; drip < drips; ++drip) {
        const double turn = (drip + 0.8 * dice()) / drips;
        const double half = 3 + 3.5 * dice();
        const double luck = dice();
        const double length = std::max(0.0, longest - half) * flow * luck * luck;
        for (int x = 0; x < grid.width(); ++x) {
            const double aside = std::abs(std::remainder((x + 0.5) / grid.width() - turn, 1.0)) * around;
            Column& column = m_columns[x];
            if (aside - half < column.aside - column.radius)
                column = {column.sag, column.drop, static_cast<float>(aside), static_cast<float>(length),
                          static_cast<float>(half)};
        }
    }
}

void GlazeEdge::leaveFingerMarks(std::uint32_t seed)
{
    const double around = 2 * pi * m_grid.radiusAt(m_arc);
    const double longest = std::min(7.0, 1.2 * std::abs(m_room));
    Dice dice(seed);
    const double thumb = dice();
    for (const double apart : {0.0, 0.3, 0.47, 0.6}) {
        const double turn = thumb + apart + 0.05 * dice();
        const double half = std::min(4.5 + 2.5 * dice(), around / 20);
        const double length = longest * (0.35 + 0.65 * dice());
        for (int x = 0; x < m_grid.width(); ++x) {
            const double aside = std::remainder((x + 0.5) / m_grid.width() - turn, 1.0) * around / (half + 0.1);
            m_columns[x].sag -= static_cast<float>(length * smoothstep(1.8, 0, aside * aside));
        }
    }
}

void GlazeEdge::limit(int y, std::span<float> inside) const
{
    constexpr float fillet = 6;
    const auto level = static_cast<float>((m_grid.row(y).arc - m_arc) * (m_room > 0 ? 1 : -1));
    if (level < -30 - m_stray) // too far for the edge to matter
        return;
    if (level > std::abs(m_room) + 15 + m_stray) {
        std::ranges::fill(inside, -15.0F);
        return;
    }
    for (size_t x = 0; x < inside.size(); ++x) {
        const Column& column = m_columns[x];
        const float below = level - column.drop;
        const float inCoat = column.sag - below;
        const float pastTip = std::max(0.0F, below - column.length + 0.5F * column.radius);
        // A drip is a little narrower behind its bead.
        const float waist = 1 - 0.15F * ramp(1, 9, column.length - below);
        const float inDrip = column.radius * waist - std::sqrt(column.aside * column.aside + pastTip * pastTip);
        const float overlap = unitClamp(1 - std::abs(inCoat - inDrip) * (1 / fillet));
        inside[x] = std::min(inside[x], std::max(inCoat, inDrip) + overlap * overlap * fillet / 4);
    }
}

} // namespace pottery
