#include "geometry/RippleTexture.h"

namespace pottery
{

RippleTexture::RippleTexture(QQuick3DObject* parent) : QQuick3DTextureData(parent)
{
    setFormat(Format::RGBA8);
    setSize({1, std::tuple_size_v<Ripples::Rows>});
    show({});
}

void RippleTexture::show(const Ripples::Rows& rows)
{
    QByteArray pixels;
    for (const Ripples::Row row : rows) {
        for (const double channel : {255 * row.wetness, 128 + 127 * row.slope, 0.0, 255.0})
            pixels.append(static_cast<char>(qRound(channel)));
    }
    if (pixels == textureData())
        return;
    setTextureData(pixels);
    emit shown();
}

} // namespace pottery
