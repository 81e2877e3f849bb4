#pragma once

#include "geometry/MeshGeometry.h"

#include <QPointF>

namespace pottery
{

/// Any round thing, such as the wheel. Qt's own cylinder shows its facets.
class LatheGeometry : public pottery::MeshGeometry
{
    Q_OBJECT
    QML_ELEMENT
    /// Points of (radius, height), going up the outside and in over the top.
    Q_PROPERTY(QList<QPointF> profile READ profile WRITE setProfile NOTIFY meshChanged)
    /// With no GPU, thin triangles cost more than their pixels do.
    Q_PROPERTY(int segments MEMBER m_segments WRITE setSegments NOTIFY meshChanged)

public:
    using MeshGeometry::MeshGeometry;

    [[nodiscard]] QList<QPointF> profile() const { return m_profile; }
    void setProfile(const QList<QPointF>& profile);
    void setSegments(int segments);

private:
    void turn();

    int m_segments = 96;
    QList<QPointF> m_profile;
};

} // namespace pottery
