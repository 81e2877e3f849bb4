#include "glaze/Coat.h"

namespace pottery
{

Coat::Band::Band(const Coat& coat, Rows rows, Mottling& mottling)
    : m_coat(coat), m_grid(coat.m_grid), m_glaze(coat.m_glaze), m_rows(rows), m_mottling(mottling),
      m_swell(m_grid, 42, 60, coat.m_seed + 10), m_runs(m_grid, 7, 55, coat.m_seed + 12),
      m_trickles(m_grid, 1.5, 13, coat.m_seed + 13), m_dribbles(m_grid, 2.6, 70, coat.m_seed + 15),
      m_ripples(m_grid, 3.4, 4.2, coat.m_seed + 14), m_peel(m_grid, 1.15, 1.15, coat.m_seed + 16),
      m_facets(m_grid, 13, 1.7, coat.m_seed + 18), m_lumps(m_grid, 15, 21, coat.m_seed + 17),
      m_crazing(m_grid, rows, coat.m_cracks, m_glaze.crackle), m_inside(m_grid.width()), m_cover(m_grid.width()),
      m_thickness(m_grid.width()), m_dabbed(m_grid.width()), m_colour(m_grid.width())
{
    std::uint32_t seed = coat.m_seed + 20;
    for (const Glaze::Splashes& splashes : m_glaze.splashes)
        m_splashes.emplace_back(m_grid, splashes.size, splashes.size * (1 + 1.3 * m_glaze.flow), seed += 2);
    for (const Glaze::Streaks& streaks : m_glaze.streaks)
        m_streaks.emplace_back(m_grid, streaks.width, streaks.length, seed += 2);
    findSpots();
}

/// Finds the row's cover and thickness.
ALSO_FOR_AVX2 void Coat::Band::measure(int y, const RowFinish& finish)
{
    const SurfaceGrid::Row& row = m_grid.row(y);
    const size_t width = m_inside.size();
    std::ranges::fill(m_inside, 100.0F);
    for (const GlazeEdge& edge : m_coat.m_edges)
        edge.limit(y, m_inside);

    const float flow = m_coat.m_firing ? m_glaze.flow : 0.15F;
    const auto steep = static_cast<float>(std::abs(row.normal.radius));
    const float usual = m_coat.m_thickness[y];
    const float blur = 0.6F * static_cast<float>(std::max(row.spacing, 0.3));
    // Two glazes melt into each other, where one alone ends cleanly.
    const float melt = m_coat.m_isSecond && m_coat.m_firing ? 1 + 3 * flow : 0;
    const float rounding = 0.9F + 0.9F * m_glaze.depth + 2.3F * melt; // a thick glaze ends in a broader roll
    const float welt = m_coat.m_isSecond ? 0.3F : 0.15F + 0.85F * flow;
    const float* swell = m_swell.row(y);
    const float* runs = m_runs.row(y);
    const float* trickles = m_trickles.row(y);
    const Mottling::Row noise = mottling(y, 0);
    for (size_t x = 0; x < finish.level.size(); ++x)
        m_inside[x] = std::clamp(finish.level[x] - m_coat.m_level + 1.5F * swell[x], -15.0F, 100.0F);
    const float tears = m_glaze.tears * steep * static_cast<float>(smoothstep(0.05, 0.7, m_coat.descent(y)));
    const auto fromRim = static_cast<float>(m_grid.part() == 0 ? std::abs(row.arc - m_coat.rimArc()) : 1000);
    const float pastRim = m_glaze.bareRim > 0 ? fromRim - static_cast<float>(m_glaze.bareRim) : 100;
    const float drained = fromRim / static_cast<float>(m_coat.m_firing ? m_glaze.thinRim : 2.5);
    const float loss = m_glaze.depth > 0.05F ? 0.62F + 0.23F * flow : 0.3F;
    const float ragged = 0.25F + 0.3F * (1 - flow);
    INDEPENDENT_ITERATIONS
    for (size_t x = 0; x < width; ++x) {
        m_inside[x] += 0.3F * melt * trickles[x] + ragged * (noise.medium[x] + 0.35F * noise.fine[x]);
        const float inside = m_inside[x];
        const float shoulder = unitClamp(inside / rounding);
        // It draws back from the rim further in some places than in others, and leaves trickles behind.
        const float uneven =
            0.55F * noise.broad[x] + 0.14F * noise.medium[x] + flow * (0.2F * runs[x] + 0.1F * trickles[x]);
        const float away = drained * (1 + 0.8F * uneven) + 0.3F * uneven;
        const float rim = 1 - loss * (1 - 0.4F * unitClamp(uneven + 0.12F * noise.fine[x])) /
                                  (1 + away * away * (0.6F + away * away));
        const float running = flow * steep * (0.04F * flow * runs[x] + 0.006F * trickles[x]);
        const float bead = welt * (1 + 0.5F * noise.broad[x]) * ramp(8, 2, inside) +
                           tears * ramp(0.55F, 1.15F, runs[x] + 0.35F * swell[x]);
        const float rimCover = ramp(-blur, blur, pastRim + 0.5F * noise.broad[x] + 0.2F * noise.fine[x]);
        m_cover[x] = ramp(-blur, blur, inside) * rimCover;
        m_thickness[x] =
            rimCover * shoulder * (2 - shoulder) * std::abs(usual * rim * (1 + 0.1F * swell[x]) + running + bead);
    }
    const float pooling = m_coat.m_firing ? 1.15F : 0.4F;
    for (size_t x = 0; x < finish.hollow.size(); ++x)
        m_thickness[x] *= std::clamp(1 + pooling * finish.hollow[x], 0.3F, 2.0F);
}

ALSO_FOR_AVX2 void Coat::Band::overlap(int y)
{
    if (!m_coat.m_overlap)
        return;
    std::ranges::fill(m_dabbed, 100.0F);
    m_coat.m_overlap->limit(y, m_dabbed);
    const float* swell = m_swell.row(y);
    const float melt = 0.6F + 2.5F * m_glaze.flow;
    const size_t width = m_dabbed.size();
    INDEPENDENT_ITERATIONS
    for (size_t x = 0; x < width; ++x)
        m_thickness[x] *=
            1 + 0.24F * ramp(-0.5F, 0.6F, swell[x]) * ramp(-melt, melt, m_dabbed[x]) * ramp(24, 0, m_dabbed[x]);
}

ALSO_FOR_AVX2 void Coat::Band::layRaw(int y, RowFinish& finish)
{
    const Mottling::Row noise = mottling(y, 1);
    const size_t width = m_colour.size();
    INDEPENDENT_ITERATIONS
    for (size_t x = 0; x < width; ++x) {
        const Rgb chalk =
            m_glaze.raw * (0.95F + 0.04F * m_thickness[x] + 0.012F * noise.medium[x] + 0.022F * noise.grit[x]);
        finish.colour.tint(x, chalk, m_cover[x] * (0.7F + 0.3F * unitClamp(m_thickness[x])));
        finish.height[x] += m_cover[x] * (0.5F * m_glaze.depth * m_thickness[x] + 0.008F * noise.grit[x]);
    }
}

/// Vapour from the glaze toasts the bare clay, most of all beside it, where the roll also casts a shadow.
ALSO_FOR_AVX2 void Coat::Band::toast(int y, RowFinish& finish)
{
    const Mottling::Row noise = mottling(y, 2);
    const Atmosphere atmosphere = m_coat.m_firing.value_or(Atmosphere{});
    const Rgb foot = m_glaze.foot.in(atmosphere);
    const Rgb scorch = m_glaze.scorch.in(atmosphere);
    const float shadow = 0.42F * unitClamp(m_glaze.depth);
    const size_t width = m_colour.size();
    INDEPENDENT_ITERATIONS
    for (size_t x = 0; x < width; ++x) {
        const float bare = 1 - m_cover[x];
        const float beside = ramp(-3.5F, 0, std::min(m_inside[x], 0.0F) + 2.2F * noise.broad[x] + 0.7F * noise.fine[x]);
        const Rgb toasted = blend(foot, scorch, beside * bare) * finish.speckle[x];
        finish.colour.set(x,
                          blend(finish.colour[x], toasted, (0.85F + 0.15F * noise.medium[x]) * (0.32F + 0.68F * bare)) *
                              (1 - shadow * ramp(-1.8F, 0, m_inside[x]) * ramp(1, 0, m_inside[x]) * bare));
    }
}

ALSO_FOR_AVX2 void Coat::Band::layFired(int y, RowFinish& finish)
{
    const Mottling::Row noise = mottling(y, 3);
    const float* ripples = m_ripples.row(y);
    const float hiding = m_coat.m_isSecond ? 1.5F : 0.75F + 3 * m_glaze.opacity * m_glaze.opacity;
    const float smoothing = m_coat.m_isSecond ? 0.5F : 1 - 0.7F / (1 + 3 * m_glaze.depth * m_glaze.depth);
    const float rough = 0.08F + 0.72F * (1 - m_glaze.gloss) * (1 - m_glaze.gloss);
    const float depth = m_glaze.depth;
    const float roll = m_coat.m_isSecond ? 0 : 1;
    const float skin = 0.001F + 0.002F * m_glaze.bubbles;
    const size_t width = m_colour.size();
    INDEPENDENT_ITERATIONS
    for (size_t x = 0; x < width; ++x) {
        const float clear = 1 - unitClamp(m_thickness[x] * hiding);
        const float cover = m_cover[x];
        // A normal map cannot turn as far as the underside of the roll does, so that is shaded in.
        const float under = roll * ramp(0.8F + 1.6F * depth, -0.3F, m_inside[x]);
        finish.colour.tint(x, m_colour[x] * (1 - std::min(0.25F * depth, 0.4F) * under),
                           cover * (1 - clear * clear * 0.9F));
        // Where it is thin, the clay has drunk its shine.
        const float dry = ramp(0.52F, 0.18F, m_thickness[x]) * (1 - under);
        finish.roughness[x] =
            blend(finish.roughness[x],
                  rough * (1 + 0.14F * noise.broad[x] + 0.08F * noise.fine[x]) + 0.3F * dry * (1 - rough), cover);
        finish.height[x] = finish.height[x] * (1 - smoothing * cover) + depth * m_thickness[x] * (0.6F - 0.5F * under) +
                           cover * (0.004F * ripples[x] + skin * noise.fine[x]);
    }
}

void Coat::Band::lay(int y, RowFinish& finish)
{
    measure(y, finish);
    if (!m_coat.m_firing) {
        layRaw(y, finish);
        return;
    }
    overlap(y);
    colourFired(y, finish);
    if (!m_coat.m_isSecond)
        toast(y, finish);
    layFired(y, finish);
    spot(y, finish);
    if (m_glaze.peel > 0 || m_glaze.lumps > 0)
        roughen(y, finish);
    if (m_glaze.burnish > 0)
        burnish(y, finish);
}

/// Salt leaves a skin like an orange's. A bowl that was pared by hand has hollows with sharp crests between them, and
/// dull patches.
ALSO_FOR_AVX2 void Coat::Band::roughen(int y, RowFinish& finish)
{
    const size_t width = m_colour.size();
    const float* peel = m_peel.row(y);
    const float* lumps = m_lumps.row(y);
    const float* swell = m_swell.row(y);
    const Mottling::Row noise = mottling(y, 4);
    const Rgb pit = m_glaze.pooled.in(m_coat.m_firing.value_or(Atmosphere{}));
    INDEPENDENT_ITERATIONS
    for (size_t x = 0; x < width; ++x) {
        const float sunk =
            m_glaze.peel * m_cover[x] * ramp(0.5F, -0.9F, peel[x] + 0.4F * noise.fine[x] + 0.4F * noise.broad[x]);
        const float dull =
            m_glaze.lumps * m_cover[x] * ramp(0.1F, 0.9F, swell[x] + 0.3F * lumps[x] + 0.3F * noise.medium[x]);
        finish.colour.tint(x, pit, 0.4F * sunk);
        finish.height[x] += m_glaze.lumps * (0.6F + 0.5F * lumps[x] - 1.3F * std::abs(lumps[x] + 0.5F * swell[x]) +
                                             1.6F * swell[x] + 0.07F * noise.medium[x]) -
                            0.09F * sunk;
        finish.roughness[x] += 0.1F * sunk + 0.2F * dull;
    }
}

/// Each stroke of a pebble leaves a narrow, shining facet, with duller clay between it and the next.
ALSO_FOR_AVX2 void Coat::Band::burnish(int y, RowFinish& finish)
{
    const float* facets = m_facets.row(y);
    const Mottling::Row noise = mottling(y, 5);
    const size_t width = m_colour.size();
    INDEPENDENT_ITERATIONS
    for (size_t x = 0; x < width; ++x) {
        const float stroke = facets[x] + 0.35F * noise.medium[x];
        const float strength = m_glaze.burnish * m_cover[x];
        const float missed = strength * ramp(0.25F, 0.8F, stroke + 0.4F * noise.broad[x] + 0.2F * noise.grit[x]);
        finish.colour.set(x, finish.colour[x] * (1 + 0.16F * missed));
        finish.height[x] += 0.09F * strength * std::abs(stroke);
        finish.roughness[x] += 0.2F * missed;
    }
}

} // namespace pottery
