#pragma once

#include "glaze/Bisque.h"
#include "glaze/Relief.h"
#include "glaze/Shadows.h"

namespace pottery
{

/// What handwork makes of the ground that glaze lies on: its heights and hollows, and the light that reaches it.
class Terrain
{
public:
    virtual ~Terrain() = default;
    /// Fills in those of a row's `relief`, `hollow`, `light` and `level` that it has. Any thread may call it.
    virtual void lay(int y, RowFinish& finish) const = 0;
};

/// The body's carving, and the shadows of its parts.
class BodyTerrain : public Terrain
{
public:
    BodyTerrain(const SurfaceGrid& grid, const Pot& pot, const Vessel& vessel);
    void lay(int y, RowFinish& finish) const override;

private:
    const SurfaceGrid& m_grid;
    std::optional<Relief> m_relief;
    Shadows m_shadows;
};

/// A part's own curves, and the mark of the thumb that stuck it on.
class PartTerrain : public Terrain
{
public:
    PartTerrain(const SurfaceGrid& grid, const PartShape& part, const Body& body);
    void lay(int y, RowFinish& finish) const override;

private:
    struct Ground {
        float hollow = 0;
        float light = 1;
        float level = 0;
        Vec3 position;
        float swell = 0;
    };

    const SurfaceGrid& m_grid;
    const PartShape& m_part;
    /// For each of the part's points.
    std::vector<Ground> m_grounds;
    std::optional<Vec3> m_thumb;
};

} // namespace pottery
