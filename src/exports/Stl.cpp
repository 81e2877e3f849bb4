#include "exports/Stl.h"

#include "solid/Solids.h"

#include <QDataStream>
#include <QIODevice>

namespace pottery
{

QByteArray stlOf(const Pot& pot)
{
    Mesh mesh;
    for (const Mesh& solid : solidsOf(pot)) {
        for (const std::uint32_t index : solid.indices)
            mesh.indices.push_back(index + static_cast<std::uint32_t>(mesh.vertices.size()));
        mesh.vertices.insert(mesh.vertices.end(), solid.vertices.begin(), solid.vertices.end());
    }

    QByteArray bytes = QByteArray("Pottery Kiosk, millimetres").leftJustified(80, '\0');
    QDataStream out(&bytes, QIODevice::Append);
    out.setByteOrder(QDataStream::LittleEndian);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    out << static_cast<quint32>(mesh.indices.size() / 3);
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](size_t which) { return toVec3(mesh.vertices[mesh.indices[i + which]].position); };
        // Edges are rounded as a reader's are, or it would find another normal for a sliver.
        const auto edge = [&](size_t to) { return toVec3(toFloats(corner(to) - corner(0))); };
        const Vec3 normal = unitOr(cross(edge(1), edge(2)) * 1e12, {0, 1, 0});
        for (const Vec3 each : {normal, corner(0), corner(1), corner(2)})
            out << each.x + 0.0 << 0.0 - each.z << each.y; // no negative zero, for readers that compare bytes
        out << quint16{0};
    }
    return bytes;
}

} // namespace pottery
