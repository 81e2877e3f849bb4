#pragma once

#include "editing/Workpiece.h"
#include "geometry/MeshGeometry.h"

#include <QPointer>

namespace pottery
{

/// A line along a pot's profile, on both sides of the axis at z = 0. It has no width: its shader moves each vertex
/// along its normal. u is -1 on one edge and 1 on the other.
class ProfileGeometry : public pottery::MeshGeometry
{
    Q_OBJECT
    QML_ELEMENT
    /// With none, it stays as it was and costs nothing.
    Q_PROPERTY(pottery::Workpiece* workpiece READ workpiece WRITE setWorkpiece NOTIFY setupChanged)
    /// The whole cut through the clay, and not the outline alone. It is read when the form changes.
    Q_PROPERTY(bool cut MEMBER m_isCut NOTIFY setupChanged)

public:
    using MeshGeometry::MeshGeometry;

    [[nodiscard]] Workpiece* workpiece() const { return m_workpiece; }
    void setWorkpiece(Workpiece* workpiece);

signals:
    void setupChanged();

private:
    void trace();

    QPointer<Workpiece> m_workpiece;
    bool m_isCut = false;
};

} // namespace pottery
