#include "geometry/PotGeometry.h"

#include "clay/Pot.h"
#include "mesh/PotMesh.h"

namespace pottery
{

PotGeometry::PotGeometry(QQuick3DObject* parent) : MeshGeometry(parent)
{
    setSection(startingCylinder().section(), ClaySettings{}.segments);
}

void PotGeometry::setSection(const Section& section, int segments)
{
    m_lathe.turn(potRings(section), segments);
    show(m_lathe.mesh());
}

} // namespace pottery
