#pragma once

#include "mesh/Mesh.h"

#include <optional>
#include <span>

namespace pottery
{

// The only door to CGAL. Each mesh is a closed shell whose triangles share their corners, and only positions count.

/// True if no two triangles cross and none is flat.
bool isSound(const Mesh& shell);

enum class Operation { Add, Remove };

/// The largest shell of the result. Nothing if that would not be sound, as when the two touch in a sliver too fine for
/// a file's numbers. Both must be sound.
std::optional<Mesh> combined(const Mesh& solid, Operation operation, const Mesh& other);

/// One sound shell drawn tightly over any triangles. It does not enter gaps much narrower than twice `fineness`.
Mesh shrinkWrapped(std::span<const Mesh> meshes, double fineness);

} // namespace pottery
