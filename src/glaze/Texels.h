#pragma once

#include "glaze/Maps.h"

#include <QColor>

namespace pottery
{

/// Maps in the form that the renderer takes, so that the UI thread has nothing to convert.
struct Texels {
    /// Where the roughness is put. Each costs a map's worth of memory, unless the colour map is nobody else's.
    struct Roughness {
        bool inColour;
        bool inItsOwnMap;
    };

    Texels() = default;
    explicit Texels(Maps maps, Roughness wanted = {true, true});

    /// Changes the colour map, so that it has only a share of its cracks.
    void craze(double share);

    /// Its alpha is the roughness, which spares a PC with no GPU the reading of a third map.
    QImage colour;
    /// One byte a texel.
    QImage roughness;
    /// It has the ripple of the glaze in it. Its alpha is the share of light that reaches the texel. On a crack, a
    /// normal is too short by as much as the crack darkens the glaze.
    QImage normal;
    std::deque<Maps::Uncrazed> uncrazed;
    /// What each of those is in the finished map.
    std::vector<Rgba8> crazed;
    QColor outerWallColour;
};

} // namespace pottery
