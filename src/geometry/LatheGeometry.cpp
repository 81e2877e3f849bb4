#include "geometry/LatheGeometry.h"

#include "mesh/Lathe.h"

namespace pottery
{

void LatheGeometry::setProfile(const QList<QPointF>& profile)
{
    if (std::exchange(m_profile, profile) != profile)
        turn();
}

void LatheGeometry::setSegments(int segments)
{
    m_segments = std::max(3, segments);
    turn();
}

void LatheGeometry::turn()
{
    if (m_profile.size() < 2) {
        show({});
        return;
    }

    const auto pointAt = [&](qsizetype index) {
        const QPointF point = m_profile[std::clamp<qsizetype>(index, 0, m_profile.size() - 1)];
        return Point{point.x(), point.y()};
    };
    std::vector<Ring> rings;
    for (qsizetype i = 0; i < m_profile.size(); ++i) {
        const Ring::Kind kind = pointAt(i).radius > 0 ? Ring::Kind::Strip : Ring::Kind::Centre;
        rings.push_back({kind, pointAt(i), normalOf(pointAt(i + 1) - pointAt(i - 1))});
    }
    Lathe lathe;
    lathe.turn(rings, m_segments);
    show(lathe.mesh());
}

} // namespace pottery
