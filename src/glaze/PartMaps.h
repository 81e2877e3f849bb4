#pragma once

#include "glaze/Maps.h"
#include "mesh/PartShape.h"

namespace pottery
{

/// The grid for a part of a pot whose maps are `size` texels wide.
SurfaceGrid gridOf(const PartShape& part, int size);

/// Copies one of a part's maps into its tile of the pot's. Copies of `whole` see what is written.
void paste(const QImage& own, const PartShape& part, const QImage& whole);

/// Blends the edges of a part's roots into the body that they lie on, so that no seam shows, and pastes all its maps.
/// Copies of either's images see what is written.
void joinOn(const Maps& own, const SurfaceGrid& grid, const PartShape& part, const Maps& whole);

/// Adds what a part's cracks have covered to what the pot's have.
void addCracks(const Maps& own, const PartShape& part, Maps& whole);

} // namespace pottery
