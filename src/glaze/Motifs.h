#pragma once

#include "clay/Glaze.h"

#include <QImage>
#include <QString>

namespace pottery
{

/// How much of one pigment a motif has at each place. Its first row is the motif's foot.
struct MotifLayer {
    Pigment pigment = Pigment::Cobalt;
    QImage cover;
    /// How full the brush was, as `Freehand` gives it.
    QImage load;
};

/// A motif in a pigment, and in any others that its drawing names, as docs/traditions.md lists them. In one that is no
/// colour, it is all of that. What a drawing that `repeats` lets out at one side comes in at the other.
std::vector<MotifLayer> layersOf(int motif, Pigment pigment, int leastHeight, bool repeats);

/// Its width over its height.
double aspectOf(int motif);

/// As a border, it has its middle toward the visitor however often it repeats.
bool isScene(int motif);
/// In the language that is installed now.
QString titleOf(int motif);
/// Nothing if there is no such drawing.
std::optional<int> motifNamed(const QString& name);

} // namespace pottery
