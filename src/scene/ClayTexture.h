#pragma once

#include <QQuick3DTextureData>
#include <QtQml/qqmlregistration.h>

namespace pottery
{

/// The marks of throwing, for the shaders of wet clay and of the wheel.
class ClayTexture : public QQuick3DTextureData
{
    Q_OBJECT
    QML_ELEMENT

public:
    explicit ClayTexture(QQuick3DObject* parent = nullptr);
};

} // namespace pottery
