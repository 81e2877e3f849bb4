#pragma once

#include "geometry/MeshGeometry.h"
#include "mesh/PotMesh.h"

namespace pottery
{

/// A pot, in millimetres, standing on y = 0. It is the starting cylinder until it is told otherwise.
class PotGeometry : public pottery::MeshGeometry
{
    Q_OBJECT
    QML_ELEMENT

public:
    explicit PotGeometry(QQuick3DObject* parent = nullptr);

    /// `section` is the form's, or one on the way to it.
    void setPot(const Pot& pot, const Section& section, int segments)
    {
        setPot(pot, section, MeshOptions{.segments = segments});
    }
    void setPot(const Pot& pot, const Section& section, const MeshOptions& options);
    /// For a plain, round pot.
    void setSection(const Section& section, int segments) { setPot({}, section, segments); }

private:
    PotMeshBuilder m_builder;
};

} // namespace pottery
