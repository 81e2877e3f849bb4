#include "editing/Block.h"

#include "knead/Opening.h"

#include <QQuaternion>

namespace pottery
{

Block::Block(QObject* parent) : QObject(parent)
{
    connect(this, &Block::formChanged, this, [this] { m_isStale = true; });
}

void Block::renew()
{
    m_kneading.reset();
    m_isStale = true;
}

void Block::setGeometry(RoundedCubeGeometry* geometry)
{
    if (geometry == m_geometry)
        return;
    if (m_geometry)
        m_geometry->disconnect(this);
    m_geometry = geometry;
    if (m_geometry)
        connect(m_geometry, &RoundedCubeGeometry::cubeChanged, this, &Block::renew);
    renew();
    emit geometryChanged();
}

double Block::ballRadius() const
{
    return ballRadiusOf(m_volume);
}

Kneading& Block::kneading()
{
    if (!m_kneading)
        m_kneading = std::make_unique<Kneading>(Lump(m_geometry ? m_geometry->cube() : RoundedCube{}, m_volume));
    return *m_kneading;
}

Touchable& Block::seenFrom(const Camera& camera)
{
    const auto unturned = [back = QQuaternion::fromAxisAndAngle(0, 1, 0, -m_turn)](Vec3 v) {
        return fromQt(back * toQt(v));
    };
    kneading().camera = {unturned(camera.position), unturned(camera.right), unturned(camera.up), camera.fieldOfView,
                         camera.viewport};
    return kneading();
}

void Block::advance(double seconds)
{
    if (!m_geometry)
        return;
    Lump& lump = kneading().lump();
    kneading().settings = sensible(*this);
    const bool wasStale = std::exchange(m_isStale, false);
    if (wasStale)
        lump.resize(m_volume, m_centred);
    if (kneading().advance(seconds) || wasStale) {
        m_geometry->showDeformed(lump.shape().mesh());
        emit deformed();
    }
}

} // namespace pottery
