#include "scene/ClayTexture.h"

#include "glaze/ClayGrain.h"

namespace pottery
{

ClayTexture::ClayTexture(QQuick3DObject* parent) : QQuick3DTextureData(parent)
{
    const QImage image = throwingMarks();
    setFormat(Format::RGBA8);
    setSize(image.size());
    setTextureData(QByteArrayView(image.constBits(), image.sizeInBytes()).toByteArray());
}

} // namespace pottery
