#include "scene/RippleMap.h"

namespace pottery
{

RippleMap::RippleMap(QQuickItem* parent) : LiveMap(Qt::black, parent)
{
    connect(&m_rows, &RippleTexture::shown, this, &RippleMap::showRows);
    connect(this, &LiveMap::lost, this, &RippleMap::showRows);
    showRows();
}

void RippleMap::showRows()
{
    QImage image(m_rows.size(), QImage::Format_RGBA8888);
    std::ranges::copy(m_rows.textureData(), image.bits());
    show(image);
}

} // namespace pottery
