#pragma once

#include "glaze/Maps.h"

#include <QColor>

namespace pottery
{

/// Maps in the form that Qt uploads, so that the UI thread has nothing to copy.
struct Texels {
    /// Takes the finish and the normals out of `maps`, to spare memory. The colours stay, to be painted on.
    static Texels takeFrom(Maps& maps);
    static QByteArray bytesOf(const QImage& image);

    /// The colour map with only a share of its cracks.
    [[nodiscard]] QByteArray crazedBy(double share) const;

    QSize size;
    QByteArray colour;
    QByteArray finish;
    /// Its alpha repeats the finish's red, so that raw glaze is drawn from two maps.
    QByteArray normal;
    std::vector<Maps::Uncrazed> uncrazed;
    QColor outerWallColour;
};

} // namespace pottery
