#pragma once

#include "clay/Ripples.h"

#include <QQuick3DTextureData>
#include <QtQml/qqmlregistration.h>

namespace pottery
{

/// Hands ripples to the wet clay's shader, as one column from foot to rim. Red is wetness, and green the slope.
class RippleTexture : public QQuick3DTextureData
{
    Q_OBJECT
    QML_ELEMENT

public:
    explicit RippleTexture(QQuick3DObject* parent = nullptr);

    void show(const Ripples::Rows& rows);

signals:
    void shown();
};

} // namespace pottery
