#pragma once

#include "scene/MeshGeometry.h"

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

public:
    using MeshGeometry::MeshGeometry;

    [[nodiscard]] QList<QPointF> profile() const { return m_profile; }
    void setProfile(const QList<QPointF>& profile);

private:
    QList<QPointF> m_profile;
};

} // namespace pottery
