#include "support/Servers.h"

#include "support/Check.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <QCryptographicHash>
#include <csignal>
#include <future>
#include <grp.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace pottery
{

namespace
{

constexpr int nobody = 65534;

} // namespace

void handToServerUser(const QString& folder)
{
    if (geteuid() == 0)
        outputOf("chown", {"-R", QString::number(nobody), folder});
}

void becomeServerUser(int signal)
{
    if (geteuid() == 0 && (setgroups(0, nullptr) != 0 || setgid(nobody) != 0 || setuid(nobody) != 0))
        _exit(1);
    prctl(PR_SET_PDEATHSIG, signal);
}

Daemon::Daemon()
{
    qputenv("no_proxy", "127.0.0.1,localhost");
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); }); // in case the test crashes
}

Daemon::~Daemon()
{
    m_process.kill();
    m_process.waitForFinished();
}

int Daemon::freePort()
{
    // Below those that the system gives to outgoing connections, so that none takes it meanwhile.
    static int port = 10'000 + static_cast<int>(QCoreApplication::applicationPid() % 100) * 200;
    while (!QTcpServer().listen(QHostAddress::LocalHost, ++port)) {
    }
    return port;
}

void Daemon::start(const QString& program, const QStringList& arguments)
{
    const QString log = m_folder.filePath("output");
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardOutputFile(log);
    m_process.setWorkingDirectory(m_folder.path());
    m_process.start(program, arguments);
    const auto isListening = [&] {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, m_port);
        return socket.waitForConnected(1000);
    };
    if (!QTest::qWaitFor([&] { return m_process.state() == QProcess::NotRunning || isListening(); }, 120'000) ||
        m_process.state() != QProcess::Running)
        throw std::runtime_error((program + " did not start: " + readText(log, 64).right(2000)).toStdString());
}

void Daemon::freeze(bool isFrozen)
{
    kill(static_cast<pid_t>(m_process.processId()), isFrozen ? SIGSTOP : SIGCONT);
}

Nginx::Nginx()
{
    const QString program = QStandardPaths::findExecutable("nginx");
    QDir().mkpath(files());
    writeFile(m_folder.filePath("passwords"),
              (testUser + ':' + outputOf("openssl", {"passwd", "-apr1", testSecret})).toUtf8());
    outputOf("openssl", {"req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=127.0.0.1", "-addext",
                         "subjectAltName=IP:127.0.0.1", "-keyout", m_folder.filePath("key"), "-out",
                         m_folder.filePath("certificate")});
    const QString gallery = readText(DEPLOY_FOLDER "/nginx-pottery.conf", 1)
                                .replace("root /srv;", "root " + m_folder.path() + ';')
                                .replace("/etc/nginx/pottery.passwords", "passwords");
    const QString whole = R"(
        load_module %1/../lib/nginx/modules/ngx_http_dav_ext_module.so;
        daemon off; master_process off; pid pid; events {}
        http {
            access_log off;
            client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
            server {
                listen 127.0.0.1:%2; listen 127.0.0.1:%3 ssl; ssl_certificate certificate; ssl_certificate_key key;
                if (-f %4/$request_method-500) { return 500; }
                if (-f %4/$request_method-507) { return 507; }
                %5
            }
        })";
    writeFile(m_folder.filePath("nginx.conf"), whole
                                                   .arg(QFileInfo(program).path(), QString::number(m_port),
                                                        QString::number(m_tlsPort), m_folder.path(), gallery)
                                                   .toUtf8());
    start(program, {"-p", m_folder.path(), "-c", "nginx.conf", "-e", "stderr"});
}

void Nginx::failWith(int status)
{
    for (const char* name : {"PUT-500", "PUT-507"})
        QFile::remove(m_folder.filePath(name));
    writeFile(m_folder.filePath(QString("PUT-%1").arg(status)), {});
}

Apache::Apache(const QString& more, bool usesDigest)
{
    QDir().mkpath(files());
    const QByteArray digest =
        QCryptographicHash::hash((testUser + ":Pottery:" + testSecret).toUtf8(), QCryptographicHash::Md5);
    writeFile(
        m_folder.filePath("passwords"),
        testUser.toUtf8() + ':' +
            (usesDigest ? "Pottery:" + digest.toHex() : outputOf("openssl", {"passwd", "-apr1", testSecret}).toUtf8()));
    QString whole;
    for (const char* module :
         {"mpm_prefork", "alias", "auth_basic", "auth_digest", "authn_core", "authn_file", "authz_core", "authz_user",
          "autoindex", "dav", "dav_fs", "dir", "headers", "mime", "negotiation"})
        whole += QString("LoadModule %1_module /usr/lib/apache2/modules/mod_%1.so\n").arg(module);
    whole += QString(R"(
        ServerName localhost
        Listen 127.0.0.1:%1
        PidFile pid
        DefaultRuntimeDir .
        DavLockDB locks
        ErrorLog output
        CustomLog requests %{Authorization}i
        KeepAlive Off
        DocumentRoot .
        TypesConfig /etc/mime.types
        DirectoryIndex index.html index.cgi index.pl index.php index.xhtml index.htm
        )")
                 .arg(m_port); // one process serves all, so a connection that was kept open would shut others out
    whole += readText(DEPLOY_FOLDER "/apache-pottery.conf", 1)
                 .replace("/srv/pottery", files())
                 .replace("/etc/apache2/pottery.passwords", m_folder.filePath("passwords"))
                 .replace("AuthType Basic", usesDigest ? "AuthType Digest" : "AuthType Basic")
                 .replace("</Directory>", more + "\n</Directory>");
    writeFile(m_folder.filePath("apache.conf"), whole.toUtf8());
    writeFile(m_folder.filePath("output"), {});
    handToServerUser(m_folder.path());
    m_process.setChildProcessModifier([] { becomeServerUser(SIGKILL); });
    start(program, {"-X", "-d", m_folder.path(), "-f", "apache.conf"});
}

CannedServer::CannedServer(const QByteArray& head, const QByteArray& body)
{
    qputenv("no_proxy", "127.0.0.1,localhost");
    std::promise<int> port;
    std::future<int> listening = port.get_future();
    m_thread = std::jthread([this, head, body, port = std::move(port)](const std::stop_token& stop) mutable {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        port.set_value(server.serverPort());
        while (!stop.stop_requested()) {
            if (!server.waitForNewConnection(50))
                continue;
            const std::unique_ptr<QTcpSocket> client(server.nextPendingConnection());
            client->waitForReadyRead();
            QByteArray answer = body;
            {
                const std::lock_guard lock(m_guard);
                m_requests.append(client->readAll());
                answer = m_once.isEmpty() ? body : std::exchange(m_once, {});
            }
            client->write("HTTP/1.1 " + head + "\r\nConnection: close\r\nContent-Length: " +
                          QByteArray::number(answer.size()) + "\r\n\r\n" + answer);
            client->waitForBytesWritten();
            client->waitForDisconnected();
        }
    });
    m_port = listening.get();
}

void CannedServer::answerOnce(const QByteArray& body)
{
    const std::lock_guard lock(m_guard);
    m_once = body;
}

QByteArrayList CannedServer::requests() const
{
    const std::lock_guard lock(m_guard);
    return m_requests;
}

SeaweedFs::SeaweedFs()
{
    writeFile(m_folder.filePath("keys.json"),
              json(QString("{'identities': [{'name': 'anonymous', 'actions': ['Read']},"
                           " {'name': 'kiosk', 'credentials': [{'accessKey': '%1', 'secretKey': '%2'}],"
                           "  'actions': ['Admin', 'Read', 'Write', 'List']}]}")
                       .arg(testUser, testSecret)
                       .toUtf8()));
    QStringList arguments = QProcess::splitCommand(
        "server -ip=127.0.0.1 -ip.bind=127.0.0.1 -dir=. -master.telemetry=false -master.electionTimeout=1s "
        "-master.volumeSizeLimitMB=64 "
        "-volume.max=40 "
        "-volume.minFreeSpace=20MiB -filer.localSocket=filer.sock -s3 -s3.ip.bind=127.0.0.1 -s3.config=keys.json "
        "-s3.localSocket=s3.sock -s3.domainName=localhost -s3.port.iceberg=0 -s3.port=" +
        QString::number(m_port));
    for (const char* port : {"master.port", "master.port.grpc", "volume.port", "volume.port.grpc", "filer.port",
                             "filer.port.grpc", "s3.port.grpc"})
        arguments << QString("-%1=%2").arg(port).arg(freePort());
    start("weed", arguments);

    // The first file makes the bucket, and is taken only once a volume is ready.
    const auto takesFiles = [&] {
        try {
            openTarget(server())->put("ready", "\n");
            return true;
        } catch (const ServerTrouble&) {
            return false;
        }
    };
    if (!QTest::qWaitFor(takesFiles, 120'000))
        throw std::runtime_error("SeaweedFS takes no files");
}

void MemoryTarget::put(const QString& path, const QByteArray& bytes)
{
    ++requests;
    aroundChange(path);
    files[path] = bytes;
    aroundChange(path);
}

std::optional<QByteArray> MemoryTarget::get(const QString& path, int /*mostMegabytes*/)
{
    ++requests;
    return files.contains(path) ? std::optional(files[path]) : std::nullopt;
}

QStringList MemoryTarget::list(const QString& folder)
{
    ++requests;
    QStringList names;
    for (auto file = files.lowerBound(folder + '/'); file != files.end() && file.key().startsWith(folder + '/'); ++file)
        names.append(file.key().sliced(folder.size() + 1));
    namesListed += static_cast<int>(names.size());
    return names;
}

void MemoryTarget::removeFolder(const QString& folder)
{
    aroundChange(folder);
    for (const QString& name : list(folder))
        files.remove(folder + '/' + name);
    aroundChange(folder);
}

QString outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    process.waitForFinished(120'000);
    return process.readAll();
}

} // namespace pottery
