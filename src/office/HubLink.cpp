#include "office/HubLink.h"

#include "sharing/Hub.h"

namespace pottery
{

HubLink::HubLink(Settings& settings, OwnIdentity& identity, Sleep& sleep, Problems& problems)
    : m_settings(settings), m_identity(identity), m_sleep(sleep), m_problems(problems)
{
    const auto refused = [this](const QString& cause) {
        m_problems.report(
            Problem::Code::Reporting,
            Message::translate("Hub", "The hub asked for a restart or a shutdown, which this PC refused (%1).")
                .arg(cause));
    };
    connect(&m_power, &QProcess::errorOccurred, this, [this, refused] { refused(m_power.errorString()); });
    connect(&m_power, &QProcess::finished, this, [this, refused](int code) {
        if (code != 0)
            refused(QString(m_power.readAllStandardError()).simplified());
    });
    connect(&settings, &Settings::chosen, this, &HubLink::ping);
    m_beat.callOnTimeout(this, &HubLink::ping);
    m_beat.start(std::chrono::seconds(5));
    ping();
}

HubLink::~HubLink()
{
    m_stop.request_stop();
    m_power.disconnect(this);
    m_power.waitForFinished(2000);
}

void HubLink::ping()
{
    const QVariantMap settings = m_settings.values();
    const QString address = settings["hub_address"].toString();
    const auto finish = [this](bool isConnected, const Message& error) {
        m_isPinging = false;
        m_isConnected = isConnected;
        m_error = error;
        emit changed();
    };
    if (m_isPinging)
        return;
    if (address.isEmpty() || !m_identity.isLasting()) {
        finish(false, {});
        return;
    }
    m_isPinging = true;
    HubPing heartbeat{m_identity.value(), m_isInUse};
    for (const QString name : {"refresh", "sleep", "restart", "shutdown"})
        heartbeat.permissions[name] = settings["hub_may_" + name].toBool();
    m_worker.run(
        [this, heartbeat, address, finish, stop = m_stop.get_token()] {
            m_worker.reply([this, finish, commands = heartbeat.sendTo(webAddressFrom(address), stop)] {
                finish(true, {});
                obey(commands);
            });
        },
        [finish](const std::exception_ptr& thrown) { finish(false, messageOf(thrown)); });
}

void HubLink::obey(const QStringList& commands)
{
    for (const QString& command : commands) {
        if (command.endsWith("_display"))
            m_sleep.order(command == "sleep_display");
        else
            m_putOff.insert(command);
    }
    if (m_isInUse)
        return;
    const QSet<QString> due = std::exchange(m_putOff, {});
    if (due.contains("refresh_page"))
        emit refreshWanted();
    if ((due.contains("shutdown") || due.contains("restart")) && m_power.state() == QProcess::NotRunning)
        m_power.start("systemctl", {"--no-ask-password", due.contains("shutdown") ? "poweroff" : "reboot"});
}

} // namespace pottery
