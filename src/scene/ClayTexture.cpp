#include "scene/ClayTexture.h"

#include "glaze/ClayGrain.h"

namespace pottery
{

void ClayTexture::componentComplete()
{
    QQuick3DTextureData::componentComplete();
    const QImage image = m_kneaded ? kneadingMarks() : throwingMarks();
    setFormat(Format::RGBA8);
    setSize(image.size());
    setTextureData(QByteArrayView(image.constBits(), image.sizeInBytes()).toByteArray());
}

} // namespace pottery
