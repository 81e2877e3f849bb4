#pragma once

#include "mesh/Mesh.h"

#include <QVector3D>

namespace pottery
{

inline QVector3D toQt(Vec3 v)
{
    const auto [x, y, z] = toFloats(v);
    return {x, y, z};
}

inline Vec3 fromQt(QVector3D v)
{
    return {v.x(), v.y(), v.z()};
}

} // namespace pottery
