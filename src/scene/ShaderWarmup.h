#pragma once

#include <QList>
#include <QObject>
#include <QPointer>
#include <QtQml/qqmlregistration.h>

namespace pottery
{

/// Names each material of a scene in turn, to be drawn out of sight. Qt compiles a material when it is first drawn,
/// which with no GPU holds up that frame for as much as a third of a second.
class ShaderWarmup : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    /// Null when all have had their turn.
    Q_PROPERTY(QObject* material READ material NOTIFY materialChanged)

public:
    using QObject::QObject;

    Q_INVOKABLE void begin(QObject* scene);
    /// Call this once a frame. False if it is over.
    Q_INVOKABLE bool advance();

    [[nodiscard]] QObject* material() const { return m_material; }

signals:
    void materialChanged();

private:
    QList<QPointer<QObject>> m_waiting;
    QPointer<QObject> m_material;
};

} // namespace pottery
