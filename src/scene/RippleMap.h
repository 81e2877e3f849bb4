#pragma once

#include "geometry/RippleTexture.h"
#include "scene/LiveMap.h"

namespace pottery
{

/// Shows a RippleTexture's rows in one lasting texture. Given them as `Texture.textureData`, Qt would make another at
/// each change, and see qtFaults::leaksTextureBindings.
class RippleMap : public pottery::LiveMap
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pottery::RippleTexture* rows READ rows CONSTANT)

public:
    explicit RippleMap(QQuickItem* parent = nullptr);

    [[nodiscard]] RippleTexture* rows() { return &m_rows; }

private:
    void showRows();

    RippleTexture m_rows;
};

} // namespace pottery
