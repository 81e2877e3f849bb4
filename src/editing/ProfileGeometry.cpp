#include "editing/ProfileGeometry.h"

namespace pottery
{

void ProfileGeometry::setWorkpiece(Workpiece* workpiece)
{
    if (workpiece == m_workpiece)
        return;
    if (m_workpiece)
        m_workpiece->disconnect(this);
    m_workpiece = workpiece;
    if (m_workpiece) {
        connect(m_workpiece, &Workpiece::formChanged, this, &ProfileGeometry::trace);
        trace();
    }
    emit setupChanged();
}

void ProfileGeometry::trace()
{
    const Throwing& wheel = m_workpiece->throwing();
    const std::vector<Point> line = m_isCut ? wheel.section().points : wheel.form().fullOutline();
    const double widest = widestRadius(line);
    Mesh mesh{.lowest = {-widest, 0, -1}, .highest = {widest, wheel.form().height(), 1}};
    for (const double side : {-1, 1}) {
        for (size_t i = 0; i < line.size(); ++i) {
            const Point normal = normalOf(line[std::min(i + 1, line.size() - 1)] - line[std::max<size_t>(i, 1) - 1]);
            const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
            for (const float edge : {-1.0F, 1.0F})
                mesh.vertices.push_back({toFloats({side * line[i].radius, line[i].height, 0}),
                                         toFloats({side * normal.radius, normal.height, 0}),
                                         {edge, 0}});
            if (i > 0)
                mesh.indices.insert(mesh.indices.end(), {first - 2, first - 1, first, first - 1, first + 1, first});
        }
    }
    show(mesh);
}

} // namespace pottery
