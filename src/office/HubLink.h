#pragma once

#include "background/Worker.h"
#include "office/OwnIdentity.h"
#include "office/Sleep.h"

#include <QProcess>

namespace pottery
{

/// Keeps the kiosk on the screen of an Exhibitera hub, and does what that asks and staff allow. With no hub set, it
/// does nothing at all.
class HubLink : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The kiosk has one.")
    /// A visitor or staff are at the screen. Only sleeping and waking do not wait for them to go.
    Q_PROPERTY(bool inUse MEMBER m_isInUse NOTIFY changed)
    Q_PROPERTY(bool connected MEMBER m_isConnected NOTIFY changed)
    /// Why the last ping failed, or nothing.
    Q_PROPERTY(QString error READ error NOTIFY changed)

public:
    HubLink(Settings& settings, OwnIdentity& identity, Sleep& sleep, Problems& problems);
    ~HubLink() override;

    [[nodiscard]] QString error() const { return m_error.text(); }

signals:
    void changed();
    void refreshWanted();

private:
    void ping();
    void obey(const QStringList& commands);

    Settings& m_settings;
    OwnIdentity& m_identity;
    Sleep& m_sleep;
    Problems& m_problems;
    bool m_isInUse = false;
    bool m_isConnected = false;
    bool m_isPinging = false;
    Message m_error;
    QSet<QString> m_putOff;
    QProcess m_power;
    QTimer m_beat;
    std::stop_source m_stop;
    Worker m_worker;
};

} // namespace pottery
