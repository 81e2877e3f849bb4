#include "scene/LatheGeometry.h"

#include "mesh/Lathe.h"

namespace pottery
{

void LatheGeometry::setProfile(const QList<QPointF>& profile)
{
    constexpr int segments = 128;
    if (profile == m_profile)
        return;
    m_profile = profile;
    if (profile.size() < 2) {
        show({});
        return;
    }

    const auto pointAt = [&](qsizetype index) {
        const QPointF point = profile[std::clamp<qsizetype>(index, 0, profile.size() - 1)];
        return Point{point.x(), point.y()};
    };
    std::vector<Ring> rings;
    for (qsizetype i = 0; i < profile.size(); ++i) {
        const Ring::Kind kind = pointAt(i).radius > 0 ? Ring::Kind::Strip : Ring::Kind::Centre;
        rings.push_back({kind, pointAt(i), normalOf(pointAt(i + 1) - pointAt(i - 1))});
    }
    Lathe lathe;
    lathe.turn(rings, segments);
    show(lathe.mesh());
}

} // namespace pottery
