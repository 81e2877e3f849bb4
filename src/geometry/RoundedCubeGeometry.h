#pragma once

#include "geometry/MeshGeometry.h"
#include "geometry/Vectors.h"
#include "mesh/RoundedCube.h"

namespace pottery
{

/// A box with rounded edges, centred on the origin. A value out of range is used as the nearest in range, with a
/// warning, and is kept as it was set, so the order in which properties are set does not matter.
class RoundedCubeGeometry : public pottery::MeshGeometry
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int xCells MEMBER m_xCells NOTIFY cubeChanged)
    Q_PROPERTY(int yCells MEMBER m_yCells NOTIFY cubeChanged)
    Q_PROPERTY(int zCells MEMBER m_zCells NOTIFY cubeChanged)
    Q_PROPERTY(QVector3D size MEMBER m_size NOTIFY cubeChanged)
    Q_PROPERTY(float radius MEMBER m_radius NOTIFY cubeChanged)

public:
    explicit RoundedCubeGeometry(QQuick3DObject* parent = nullptr);

    /// The cube as it is built.
    [[nodiscard]] RoundedCube cube() const { return sensible(asked()); }
    /// Shows the cube as kneading has left it, until a property changes.
    void showDeformed(const Mesh& mesh) { show(mesh); }

signals:
    void cubeChanged();

protected:
    void componentComplete() override;

private:
    [[nodiscard]] RoundedCube asked() const;
    void rebuild();

    int m_xCells = RoundedCube{}.cells[0];
    int m_yCells = RoundedCube{}.cells[1];
    int m_zCells = RoundedCube{}.cells[2];
    QVector3D m_size = toQt(RoundedCube{}.size);
    float m_radius = static_cast<float>(RoundedCube{}.radius);
};

} // namespace pottery
