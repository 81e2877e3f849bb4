#pragma once

#include "clay/ClaySettings.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace pottery
{

/// ClaySettings for QML. Values may be set in any order: they are made sensible when they are used.
class ClayParameters : public QObject, public ClaySettings
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int segments MEMBER segments NOTIFY changed)
    Q_PROPERTY(int layerCount MEMBER layerCount NOTIFY changed)
    Q_PROPERTY(double layerHeight MEMBER layerHeight NOTIFY changed)
    Q_PROPERTY(double radius MEMBER radius NOTIFY changed)
    Q_PROPERTY(double thickness MEMBER thickness NOTIFY changed)
    Q_PROPERTY(double minRadius MEMBER minRadius NOTIFY changed)
    Q_PROPERTY(double maxRadius MEMBER maxRadius NOTIFY changed)
    Q_PROPERTY(double minHeight MEMBER minHeight NOTIFY changed)
    Q_PROPERTY(double maxHeight MEMBER maxHeight NOTIFY changed)
    Q_PROPERTY(double minWall MEMBER minWall NOTIFY changed)
    Q_PROPERTY(double maxWall MEMBER maxWall NOTIFY changed)
    Q_PROPERTY(int influenceLayers MEMBER influenceLayers NOTIFY changed)
    Q_PROPERTY(double touchPower MEMBER touchPower NOTIFY changed)

public:
    using QObject::QObject;

signals:
    void changed();
};

} // namespace pottery
