#include "geometry/RoundedCubeGeometry.h"

namespace pottery
{

RoundedCubeGeometry::RoundedCubeGeometry(QQuick3DObject* parent) : MeshGeometry(parent)
{
    connect(this, &RoundedCubeGeometry::cubeChanged, this, &RoundedCubeGeometry::rebuild);
    rebuild();
}

void RoundedCubeGeometry::componentComplete()
{
    MeshGeometry::componentComplete();
    rebuild();
}

RoundedCube RoundedCubeGeometry::asked() const
{
    return {{m_xCells, m_yCells, m_zCells}, fromQt(m_size), m_radius};
}

void RoundedCubeGeometry::rebuild()
{
    if (!isComponentComplete())
        return;
    const RoundedCube used = cube();
    if (used != asked()) {
        qWarning("RoundedCubeGeometry: out of range, so clamped to %dx%dx%d cells, size %gx%gx%g and radius %g",
                 used.cells[0], used.cells[1], used.cells[2], used.size.x, used.size.y, used.size.z, used.radius);
    }
    show(meshOf(used));
}

} // namespace pottery
