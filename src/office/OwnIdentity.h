#pragma once

#include "models/Problems.h"
#include "storage/Identity.h"

namespace pottery
{

/// This kiosk's Identity, which is made at its first start.
class OwnIdentity : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The kiosk has one.")
    Q_PROPERTY(QString name READ name NOTIFY changed)

public:
    OwnIdentity(DataFolder folder, Problems& problems);

    /// An empty name is the PC's. Returns what went wrong, or nothing.
    Q_INVOKABLE QString rename(const QString& name);
    /// False while the disk will not take it. It would be another after a restart, so nobody else should be told it.
    bool isLasting();

    [[nodiscard]] const Identity& value() const { return m_identity; }
    [[nodiscard]] QString name() const { return m_identity.name; }

signals:
    void changed();

private:
    DataFolder m_folder;
    Identity m_identity = Identity::fresh();
    bool m_isStored = false;
};

} // namespace pottery
