#include "support/InstalledDisplay.h"

#include "formats/Files.h"
#include "support/Servers.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

#include <csignal>
#include <sys/socket.h>
#include <unistd.h>

namespace pottery
{

QStringList unitSetting(const QString& unit, const QString& key)
{
    QStringList values;
    for (const QString& line : readText(DEPLOY_FOLDER "/" + unit + ".service", 1).split('\n')) {
        if (line.startsWith(key + '='))
            values += line.section('=', 1).split(' ');
    }
    return values;
}

QProcessEnvironment environmentWith(const QMap<QString, QString>& variables)
{
    QProcessEnvironment environment;
    environment.insert("PATH", qEnvironmentVariable("PATH"));
    for (const auto& [name, value] : variables.asKeyValueRange())
        environment.insert(name, value);
    return environment;
}

InstalledDisplay::InstalledDisplay(QMap<QString, QString> variables) : m_variables(std::move(variables))
{
    // They are copied, because the user that runs them may not be let into the checkout.
    for (const QString name : {"display", "sway.conf"})
        QFile::copy(DEPLOY_FOLDER "/" + name, m_folder.filePath(name));
    QDir(m_folder.path()).mkdir("pottery-kiosk");
    handToServerUser(m_folder.path());
    m_variables.insert({{"DISPLAY", screen.display()}, {"WLR_BACKENDS", "x11"}, {"WLR_RENDERER", "pixman"}});
    start();
}

InstalledDisplay::~InstalledDisplay()
{
    if (m_service.state() == QProcess::Running)
        kill(-static_cast<pid_t>(m_service.processId()), SIGKILL);
    m_service.waitForFinished();
}

QMap<QString, QString> InstalledDisplay::variablesOf(const QString& unit) const
{
    QMap<QString, QString> variables;
    for (QString pair : unitSetting(unit, "Environment")) {
        pair.replace("%t", m_folder.path()).replace("%C", m_kioskFolder.path());
        variables.insert(pair.section('=', 0, 0), pair.section('=', 1));
    }
    return variables;
}

QMap<QString, QString> InstalledDisplay::kioskVariables() const
{
    // The kiosk runs as whoever runs the tests, so it has a runtime folder of its own, and the socket's whole path.
    QMap<QString, QString> variables = variablesOf("pottery-kiosk");
    variables["WAYLAND_DISPLAY"].prepend(variables["XDG_RUNTIME_DIR"] + '/');
    variables["XDG_RUNTIME_DIR"] = m_kioskFolder.path();
    return variables;
}

void InstalledDisplay::start()
{
    const QString socket = kioskVariables()["WAYLAND_DISPLAY"];
    QFile::remove(socket); // as systemd empties the folder
    QMap<QString, QString> variables = variablesOf("pottery-kiosk-display");
    variables.insert(m_variables);
    m_service.setProcessEnvironment(environmentWith(variables));
    m_service.setProcessChannelMode(QProcess::ForwardedChannels);
    m_service.setWorkingDirectory(m_folder.path());
    m_service.setChildProcessModifier([] {
        setpgid(0, 0);
        becomeServerUser(SIGTERM); // sway will not run as root
    });
    m_service.start(m_folder.filePath(QFileInfo(unitSetting("pottery-kiosk-display", "ExecStart").front()).fileName()));
    for (const QDeadlineTimer deadline(120'000); !QFile::exists(socket); QThread::msleep(20)) {
        if (m_service.waitForFinished(0) || deadline.hasExpired())
            throw std::runtime_error("the display did not start");
    }
}

QString InstalledDisplay::ask(const QStringList& arguments) const
{
    return outputOf("swaymsg", QStringList{"--socket", m_folder.filePath("pottery-kiosk/sway.sock")} + arguments);
}

void InstalledDisplay::signalCompositor(int signal) const
{
    QLocalSocket socket;
    socket.connectToServer(kioskVariables()["WAYLAND_DISPLAY"]);
    ucred peer{};
    socklen_t size = sizeof peer;
    if (!socket.waitForConnected() ||
        getsockopt(static_cast<int>(socket.socketDescriptor()), SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0 ||
        peer.pid <= 0)
        throw std::runtime_error("the compositor is not there");
    kill(peer.pid, signal);
}

} // namespace pottery
