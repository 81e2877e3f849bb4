#pragma once

#include "clay/Section.h"
#include "geometry/MeshGeometry.h"
#include "mesh/Lathe.h"

namespace pottery
{

/// A pot, in millimetres, standing on y = 0. It is the starting cylinder until it is told otherwise.
class PotGeometry : public pottery::MeshGeometry
{
    Q_OBJECT
    QML_ELEMENT

public:
    explicit PotGeometry(QQuick3DObject* parent = nullptr);

    void setSection(const Section& section, int segments);

private:
    Lathe m_lathe;
};

} // namespace pottery
