#include "geometry/PotGeometry.h"

namespace pottery
{

PotGeometry::PotGeometry(QQuick3DObject* parent) : MeshGeometry(parent)
{
    setSection(startingCylinder().section(), ClaySettings{}.segments);
}

void PotGeometry::setPot(const Pot& pot, const Section& section, const MeshOptions& options)
{
    show(m_builder.build(pot, section, options));
}

} // namespace pottery
