#pragma once

#include "sharing/Target.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <mutex>
#include <thread>

#define SKIP_WITHOUT(program)                                                                                          \
    if (QStandardPaths::findExecutable(program).isEmpty())                                                             \
    QSKIP(qPrintable(QString(program) + " is not on the PATH"))

namespace pottery
{

/// Servers that will not run as root are run as nobody if the tests are. The first gives that user a folder and all in
/// it. The second is for a child process, which gets `signal` when the test ends.
void handToServerUser(const QString& folder);
void becomeServerUser(int signal);

/// A real server on loopback, with a folder of its own, for as long as this lives.
class Daemon
{
public:
    Daemon();
    Q_DISABLE_COPY_MOVE(Daemon)
    virtual ~Daemon();

    /// As a hung server does, it then takes connections and never answers.
    void freeze(bool isFrozen);

protected:
    /// One that nothing listens on, and that was not given out before.
    static int freePort();
    /// Throws if it does not come to listen on `m_port`.
    void start(const QString& program, const QStringList& arguments);
    [[nodiscard]] QString origin() const { return "http://127.0.0.1:" + QString::number(m_port); }

    QTemporaryDir m_folder;
    int m_port = freePort();

    QProcess m_process;
};

inline const QString testUser = "kiosk";
inline const QString testSecret = "s3cret/word+&:é";

/// With the configuration that museums are given.
class Nginx : public Daemon
{
public:
    Nginx();

    [[nodiscard]] QString address() const { return origin() + "/pottery"; }
    /// The same over TLS, with a certificate that nobody has vouched for.
    [[nodiscard]] QString untrustedAddress() const { return QString("https://127.0.0.1:%1/pottery").arg(m_tlsPort); }
    [[nodiscard]] Server server() const { return {addressFrom(address()), testUser, testSecret}; }
    [[nodiscard]] QString files() const { return m_folder.filePath("pottery"); }
    /// Every PUT gets 500 or 507 from now on, or with 0, none does.
    void failWith(int status);

private:
    int m_tlsPort = freePort();
};

/// With the modules that Debian turns on, `mod_dir` among them, and the configuration that museums are given.
class Apache : public Daemon
{
public:
    static constexpr const char* program = "/usr/sbin/apache2";

    /// `more` goes at the end of the gallery's `Directory` section.
    explicit Apache(const QString& more = {}, bool usesDigest = false);

    [[nodiscard]] QString address() const { return origin() + "/pottery"; }
    [[nodiscard]] Server server() const { return {addressFrom(address()), testUser, testSecret}; }
    [[nodiscard]] QString files() const { return m_folder.filePath("pottery"); }
    /// The Authorization header of each request so far.
    [[nodiscard]] QString authorizations() const { return readText(m_folder.filePath("requests"), 8); }
};

/// Gives one answer to every request, from a thread of its own.
class CannedServer
{
public:
    /// `head` is the status and any headers.
    CannedServer(const QByteArray& head, const QByteArray& body);
    [[nodiscard]] QString origin() const { return "http://127.0.0.1:" + QString::number(m_port); }
    /// The next request gets this body, and those after it the usual one.
    void answerOnce(const QByteArray& body);
    /// Whole, as they came.
    [[nodiscard]] QByteArrayList requests() const;

private:
    mutable std::mutex m_guard;
    QByteArray m_once;
    QByteArrayList m_requests;
    int m_port = 0;
    std::jthread m_thread;
};

class SeaweedFs : public Daemon
{
public:
    SeaweedFs();

    [[nodiscard]] QString address() const { return "s3+" + origin() + "/museum/the pots"; }
    [[nodiscard]] Server server() const { return {addressFrom(address()), testUser, testSecret}; }
    /// With the bucket in the host. libcurl takes any name under localhost for loopback.
    [[nodiscard]] QString hostedAddress() const { return "s3+http://museum.localhost:" + QString::number(m_port); }
    /// Where anyone may read a file whose name they know.
    [[nodiscard]] QString publicAddress() const { return origin() + "/museum/the pots"; }
};

/// A target in memory, which counts what is asked of it.
class MemoryTarget : public Target
{
public:
    QMap<QString, QByteArray> files;
    int requests = 0;
    int namesListed = 0;
    /// Called with the path before each change and again after it. It may throw.
    std::function<void(const QString&)> aroundChange = [](const QString&) {};

    void put(const QString& path, const QByteArray& bytes) override;
    std::optional<QByteArray> get(const QString& path, int mostMegabytes) override;
    QStringList list(const QString& folder) override;
    void removeFolder(const QString& folder) override;
};

/// What a program prints, on either stream.
QString outputOf(const QString& program, const QStringList& arguments);

} // namespace pottery
