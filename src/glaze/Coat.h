#pragma once

#include "glaze/Bisque.h"
#include "glaze/Blots.h"
#include "glaze/Crazing.h"
#include "glaze/GlazeEdge.h"

#include <optional>

namespace pottery
{

/// A glaze as it lies on one pot: where it ends, how thick it is, and what chance has put where.
class Coat
{
public:
    /// It is raw if there is no `firing`. With `downTo` it is a second glaze, which ends at that share of the wall.
    /// With `level` it ends at that height instead, on a part, and not at all on the body.
    Coat(const SurfaceGrid& grid, const Glaze& glaze, std::optional<Atmosphere> firing, std::uint32_t seed,
         std::optional<double> downTo = {}, std::optional<double> level = {});

    /// Lays the coat on a band of rows. Each thread has its own.
    class Band
    {
    public:
        Band(const Coat& coat, Rows rows, Mottling& mottling);

        void lay(int y, RowFinish& finish);

        /// Empty if the glaze has no cracks.
        [[nodiscard]] std::span<const Crazing::Texel> cracks(int y) const { return m_crazing.row(y); }
        [[nodiscard]] Rgb colourOf(Crazing::Texel crack) const
        {
            return m_glaze.crackle[crack.network()].colour.in(m_coat.m_firing.value_or(Atmosphere{}));
        }
        /// How much of each texel of that row the coat covers.
        [[nodiscard]] std::span<const float> cover() const { return m_cover; }

    private:
        /// A texel of a spot. `away` is 0 in the spot's middle and 1 at its edge.
        struct Speck {
            int x = 0;
            float away = 0;
            float strength = 0;
            std::int16_t kind = 0;
            bool isStain = false;
        };

        Mottling::Row mottling(int y, int use) { return m_mottling.row(y, use + (m_coat.m_isSecond ? 30 : 0)); }

        void measure(int y, const RowFinish& finish);
        void overlap(int y);
        void layRaw(int y, RowFinish& finish);
        void toast(int y, RowFinish& finish);
        void layFired(int y, RowFinish& finish);
        void roughen(int y, RowFinish& finish);
        void burnish(int y, RowFinish& finish);

        // These are in CoatColours.cpp.
        void colourFired(int y, const RowFinish& finish);
        void splash(int y, size_t layer);
        void streak(int y, size_t layer);
        void findSpots();
        void spot(int y, RowFinish& finish);

        const Coat& m_coat;
        const SurfaceGrid& m_grid;
        const Glaze& m_glaze;
        Rows m_rows;
        Mottling& m_mottling;
        Cloud m_swell;
        Grain m_runs;
        Grain m_trickles;
        Grain m_dribbles;
        Grain m_ripples;
        Grain m_peel;
        Grain m_facets;
        Cloud m_lumps;
        std::vector<Cloud> m_splashes;
        std::vector<Grain> m_streaks;
        /// For each row.
        std::vector<std::vector<Speck>> m_spots;
        Crazing m_crazing;
        // For the present row. A thickness of 1 is the glaze's usual one.
        std::vector<float> m_inside;
        std::vector<float> m_cover;
        std::vector<float> m_thickness;
        std::vector<float> m_dabbed;
        Colours m_colour;
    };

private:
    struct Spot {
        SurfaceGrid::Place place;
        double radius = 0;
        float strength = 0;
        size_t kind = 0;
        /// If it is the stain round a speck, how far that has run along the section.
        std::optional<double> run;
    };

    void findEdges(std::optional<double> downTo);
    void findThickness();
    void findFlameSide();
    void scatterSpots();
    [[nodiscard]] double rimArc() const { return m_grid.surface().arcOf(2.5); }
    /// How far a row is from the rim, as a share of the wall that it is on.
    [[nodiscard]] double descent(int y) const;

    const SurfaceGrid& m_grid;
    const Glaze& m_glaze;
    std::optional<Atmosphere> m_firing;
    std::uint32_t m_seed;
    double m_luck;
    bool m_isSecond;
    float m_level;
    std::vector<GlazeEdge> m_edges;
    /// Where the last of the glaze ran off, and left it thicker.
    std::optional<GlazeEdge> m_overlap;
    std::vector<float> m_thickness;
    /// For each column of a fired pot, from -1 to 1: how far it faced the flames.
    std::vector<float> m_flameSide;
    std::vector<Spot> m_spots;
    /// For each layer of splashes, if it is dabbed on.
    std::vector<std::optional<Blots>> m_blots;
    std::vector<Crack> m_cracks;
};

} // namespace pottery
