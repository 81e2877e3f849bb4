#pragma once

#include "clay/Vec.h"

// The directions toward the studio's lights. The light probe, the thumbnails and the shaders all take them from here.
// The build reads these lines to write them as GLSL, so keep to their form. After a change, build the target `probe`.
namespace pottery
{

inline constexpr Vec3 keyLight{-0.593, 0.539, 0.598};
inline constexpr Vec3 stripLight{0.926, 0.209, 0.314};
inline constexpr Vec3 backLight{0.35, 0.62, -0.70};

} // namespace pottery
