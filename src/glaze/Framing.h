#pragma once

#include "clay/Camera.h"
#include "clay/Form.h"
#include "glaze/Staging.h"
#include "mesh/Mesh.h"

#include <QRectF>

namespace pottery
{

/// Where a pot is in its square picture, as shares of that.
struct Framing {
    double fills = 0;
    /// How much of the room that is left is above it.
    double above = 0;
};

/// A lens that looks down on a pot: a little on a vase, and steeply on a plate.
Camera cameraFor(const Form& form, const Mesh& mesh, int size, Framing framing, const Staging& staging);

/// Around the vertices that are no higher than `top`.
QRectF boundsOf(const Mesh& mesh, const Camera& camera, double top = INFINITY);

} // namespace pottery
