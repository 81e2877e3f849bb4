#include "glaze/Coat.h"

#include "glaze/Outcome.h"
#include "glaze/Scatter.h"
#include "mesh/Lathe.h"

namespace pottery
{

Coat::Coat(const SurfaceGrid& grid, const Glaze& glaze, std::optional<Atmosphere> firing, std::uint32_t seed,
           std::optional<double> downTo, std::optional<double> level)
    : m_grid(grid), m_glaze(glaze), m_firing(firing), m_seed(hash(downTo ? 2 : 1, grid.part(), 0, seed)),
      m_luck(luckOf(seed, downTo.has_value())), m_isSecond(downTo.has_value()),
      m_level(static_cast<float>(level.value_or(0)))
{
    if (!level)
        findEdges(downTo);
    findThickness();
    if (firing) {
        findFlameSide();
        scatterSpots();
        for (const Glaze::Splashes& splashes : glaze.splashes) {
            std::optional<Blots>& blots = m_blots.emplace_back();
            if (splashes.spacing > 0)
                blots.emplace(grid, splashes, glaze.flow, m_seed + 5 + m_blots.size());
        }
        m_cracks = growCracks(grid.surface(), glaze.crackle, m_seed + 1);
    }
}

void Coat::findEdges(std::optional<double> downTo)
{
    const Surface& surface = m_grid.surface();
    const double footArc = surface.arcOf(1);
    const double wall = surface.arcOf(2) - footArc;
    if (!downTo) {
        const double bare = std::min(m_glaze.bareFoot, 0.38 * wall);
        Dice dice(m_seed + 8);
        const double ranOff = mix(0.4, 0.7, dice());
        if (bare > 0)
            m_edges.emplace_back(m_grid, footArc + 1 + bare, -bare, m_glaze.drips, m_seed + 2,
                                 0.25 * bare * m_glaze.drips);
        if (bare > 0 && m_glaze.drips > 0.3)
            m_edges.back().leaveFingerMarks(m_seed + 9);
        if (m_firing && m_glaze.flow > 0)
            m_overlap.emplace(m_grid, footArc + wall * ranOff, -std::min(50.0, 0.3 * wall), 0.8, m_seed + 3,
                              wall * mix(0.04, 0.12, dice()));
        return;
    }

    // The pot is dipped upside down, so the second glaze reaches the same level inside and out.
    constexpr double longestDrip = 34;
    const double flow = 0.4 + 0.6 * m_glaze.flow;
    const double outer = footArc + *downTo * wall;
    m_edges.emplace_back(m_grid, outer, -std::clamp(outer - footArc - 3, 0.5, longestDrip), flow, m_seed + 2);
    const double level = surface.atArc(outer).point.height;
    const std::span<const Point> inner = surface.section().of(Part::InnerWall);
    const auto below = std::ranges::find_if(inner, [&](Point point) { return point.height < level; });
    if (below != inner.end()) {
        const double arc = surface.arcAt(surface.section().first(Part::InnerWall) + (below - inner.begin()));
        m_edges.emplace_back(m_grid, arc, std::clamp(surface.arcOf(4) - arc, 0.5, longestDrip), flow, m_seed + 3);
    }
}

double Coat::descent(int y) const
{
    if (m_grid.part() != 0)
        return 0.4;
    const Surface& surface = m_grid.surface();
    const double arc = m_grid.row(y).arc;
    return std::min(1.0, (arc - rimArc()) / (surface.arcOf(arc < rimArc() ? 1 : 4) - rimArc()));
}

void Coat::findThickness()
{
    if (m_grid.part() != 0) { // its hollows come texel by texel
        m_thickness.assign(m_grid.height(), 0.97F);
        return;
    }
    const Surface& surface = m_grid.surface();
    const double flow = m_firing ? m_glaze.flow : 0;
    for (int y = 0; y < m_grid.height(); ++y) {
        const SurfaceGrid::Row& row = m_grid.row(y);
        // Molten glaze draws back from what stands proud of its neighbours, and fills what lies below them.
        const double hollow = hollowAt(surface, row);
        const double isInside = row.arc > rimArc() ? 1 : 0;
        const double level = smoothstep(0.6, 1, row.normal.height);
        const double pool = isInside * level * smoothstep(0.55, 1, descent(y));
        const double sunk = 1 + flow * (0.6 * descent(y) - 0.25 + 0.15 * level) + (0.25 + 0.4 * flow) * pool;
        m_thickness.push_back(
            static_cast<float>(sunk * (1 + (hollow > 0 ? 1.1 * hollow : 0.3 * hollow - 0.8 * hollow * hollow))));
    }
}

void Coat::findFlameSide()
{
    const double side = fraction(hash(0, 0, 0, m_seed + 7));
    for (int x = 0; x < m_grid.width(); ++x)
        m_flameSide.push_back(static_cast<float>(std::cos(2 * pi * ((x + 0.5) / m_grid.width() - side))));
}

void Coat::scatterSpots()
{
    const Surface& surface = m_grid.surface();
    Dice dice(m_seed + 4);
    for (size_t kind = 0; kind < m_glaze.spots.size(); ++kind) {
        const Glaze::Spots& spots = m_glaze.spots[kind];
        if (m_luck >= spots.chance)
            continue;
        scatter(surface, spots.spacing, dice, [&](SurfaceGrid::Place place) {
            // Most are small, and some lie deep.
            const double luck = dice();
            const auto strength =
                static_cast<float>(std::min(1.0, 0.35 + fraction(hash(static_cast<int>(luck * 1e6), 0, 0, 0))));
            // Flaws crowd in a few places, and leave the rest clear.
            const Vec3 at = m_grid.upright(place);
            const double crowd = spots.depth > 0 ? smoothstep(-0.25, 0.6, noise(at * (1.0 / 33), m_seed + 6)) : 0.7;
            m_spots.push_back({place, spots.size * (0.2 + 0.6 * crowd * luck * luck * luck),
                               strength * static_cast<float>(std::min(1.0, 0.1 + 1.3 * crowd)), kind});
            // Now and then a grain of iron melts, and its stain creeps down the wall.
            if (spots.depth > 0 && luck > 0.6 && dice() < spots.spacing * spots.spacing / 2500) {
                const double size = spots.size * (0.35 + 0.9 * (dice() * dice()));
                const double steep = surface.atArc(place.arc).normal.radius;
                m_spots.push_back({place, 2.8 * size, 0.5F, kind, -9 * size * m_glaze.flow * steep * dice()});
                m_spots.push_back({place, size, 1, kind});
            }
        });
    }
}

} // namespace pottery
