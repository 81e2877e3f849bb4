#pragma once

#include "clay/Form.h"
#include "clay/Handwork.h"
#include "glaze/SurfaceGrid.h"

namespace pottery
{

/// How far carving has sunk or raised each texel of a pot's wall. No cut takes more than a third of the wall, and
/// carving fades out at the foot, the lip and tight curves, so the clay stays one solid.
class Relief
{
public:
    Relief(const SurfaceGrid& grid, const Form& form, std::span<const SharedCut> cuts = {});

    /// Lays a cut from one of its points on, and returns the rows that it has changed. Laying it twice changes nothing.
    /// Only one that `hasEnded` thins out toward its last point.
    Rows lay(const Cut& cut, size_t first = 0, bool hasEnded = true);

    [[nodiscard]] bool isCarved(int y) const { return m_isCarved[y] != 0; }
    /// In millimetres, out from the wall.
    [[nodiscard]] float at(int x, int y) const
    {
        const Texel texel = m_texels[m_grid.index(x, y)];
        return static_cast<float>(texel.raised) * m_steps[y].raised - static_cast<float>(texel.sunk) * m_steps[y].sunk;
    }
    [[nodiscard]] double at(SurfaceGrid::Place place) const;
    /// How far each texel of a row lies below those around it: glaze pools where that is positive, and breaks where
    /// not.
    void hollowsOf(int y, std::span<float> hollows) const;
    /// The millilitres that it adds, which is negative if it takes more away.
    [[nodiscard]] double volume() const;

private:
    struct Texel {
        std::uint8_t sunk = 0;
        std::uint8_t raised = 0;
    };
    /// What one of a texel's steps is in a row, in millimetres.
    struct Steps {
        float sunk = 0;
        float raised = 0;
    };
    /// One short stroke of a tool with a round tip, which may swell or thin on its way.
    struct Stroke {
        SurfaceGrid::Place from;
        SurfaceGrid::Place to;
        double fromRadius = 0;
        double toRadius = 0;
    };

    [[nodiscard]] SurfaceGrid::Place moved(SurfaceGrid::Place place, Vec2 by) const;
    [[nodiscard]] std::vector<Stroke> strokesOf(const Cut& cut, size_t first, bool hasEnded) const;

    const SurfaceGrid& m_grid;
    std::vector<Texel> m_texels;
    std::vector<Steps> m_steps;
    std::vector<char> m_isCarved;
};

} // namespace pottery
