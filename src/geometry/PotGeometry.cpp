#include "geometry/PotGeometry.h"

namespace pottery
{

PotGeometry::PotGeometry(QQuick3DObject* parent) : MeshGeometry(parent)
{
    setSection(startingCylinder().section(), ClaySettings{}.segments);
}

void PotGeometry::setPot(const Pot& pot, const Section& section, int segments, double lidLift)
{
    show(m_builder.build(pot, section, {.segments = segments, .lidLift = lidLift}));
}

} // namespace pottery
