#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace pottery
{

/// What has gone wrong lately, for staff. Each problem is also logged, once.
class Problems : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The kiosk has one.")
    /// The newest first.
    Q_PROPERTY(QStringList recent READ recent NOTIFY changed)

public:
    using QObject::QObject;

    Q_INVOKABLE void report(const QString& problem);
    void reportAll(const QStringList& problems);
    [[nodiscard]] QStringList recent() const { return m_recent; }

signals:
    void changed();

private:
    QStringList m_recent;
};

} // namespace pottery
