#include "formats/Files.h"
#include "kiosk/BoundedLog.h"
#include "kiosk/Watchdog.h"
#include "storage/FolderLock.h"
#include "support/Check.h"
#include "support/FullDisk.h"
#include "support/Refusal.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"
#include "support/Shell.h"

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

using namespace pottery;

namespace
{

/// Stands in for systemd, for as long as it lives.
class ServiceManager
{
public:
    ServiceManager()
    {
        sockaddr_un address{.sun_family = AF_UNIX};
        qstrncpy(address.sun_path, qPrintable(m_folder.filePath("notify")), sizeof address.sun_path);
        QCOMPARE(bind(m_socket, reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
        qputenv("NOTIFY_SOCKET", address.sun_path);
        qputenv("WATCHDOG_USEC", "600000");
    }
    ~ServiceManager() { close(m_socket); }

    /// Since the last call.
    [[nodiscard]] QByteArray heard() const
    {
        QByteArray all;
        std::array<char, 64> line{};
        for (ssize_t size = 0; (size = recv(m_socket, line.data(), line.size(), MSG_DONTWAIT)) > 0;)
            all.append(line.data(), size);
        return all;
    }

private:
    QTemporaryDir m_folder;
    int m_socket = socket(AF_UNIX, SOCK_DGRAM, 0);
};

QStringList logged;

} // namespace

class ServiceTest : public QObject
{
    Q_OBJECT

private slots:
    void theWatchdogIsFedOnAStillScreenButNotWhileDrawingHangs()
    {
        const ServiceManager systemd;
        const RunningKiosk kiosk({.start = "gallery"});
        const Watchdog watchdog(*kiosk.window());
        QCOMPARE(systemd.heard(), "READY=1");
        for (int meal = 0; meal < 10; ++meal)
            QVERIFY(
                QTest::qWaitFor([&, all = QByteArray()]() mutable { return (all += systemd.heard()) != ""; }, 30'000));

        std::atomic<qsizetype> mealsInTheHang = -1;
        const auto hang = [&] {
            std::ignore = systemd.heard();
            QTest::qSleep(900);
            mealsInTheHang = systemd.heard().count("WATCHDOG=1");
        };
        connect(kiosk.window(), &QQuickWindow::beforeRendering, this, hang,
                Qt::ConnectionType(Qt::DirectConnection | Qt::SingleShotConnection));
        QTRY_VERIFY_WITH_TIMEOUT(mealsInTheHang >= 0, 30'000);
        QVERIFY2(mealsInTheHang <= 1, "Only the frame before the hang earns one.");
        QVERIFY(QTest::qWaitFor([&, all = QByteArray()]() mutable { return (all += systemd.heard()) != ""; }, 30'000));
    }

    void aSecondKioskIsRefusedInOneLine()
    {
        const Shell shell;
        const FolderLock first(DataFolder(shell.path("data")));
        const Outcome second = shell.run("--data-dir data", POTTERY_KIOSK);
        QCOMPARE(second.code, 1);
        QCOMPARE(second.error.count('\n'), 1);
        VERIFY_CONTAINS(second.error, "/data: another kiosk is using this folder");
        QVERIFY2(QFile::permissions(DataFolder(shell.path("data")).lockPath()) & QFile::WriteOther,
                 "The lock stays, and another user can clear it once it is stale.");
    }

    void neitherALeftLockNorAnUnwritableFolderStopsAKiosk()
    {
        const QTemporaryDir scratch;
        const DataFolder folder(scratch.path());
        for (const QByteArray left : {"", "1\npottery-kiosk\nan-old-name\n"}) {
            writeFile(folder.lockPath(), left);
            QVERIFY_THROWS_NO_EXCEPTION(FolderLock{folder});
            writeFile(folder.lockPath(), left);
            const auto lockOnFullDisk = [&] {
                const FullDisk full(0);
                FolderLock{folder};
            };
            QCOMPARE(refusalOf(lockOnFullDisk), "nothing was refused");
        }
        writeFile(scratch.filePath("file"), {});
        QVERIFY_THROWS_NO_EXCEPTION(FolderLock{DataFolder(scratch.filePath("file/data"))});
    }

    void aFloodOfWarningsIsCutShortAndLaterOnesGetThrough()
    {
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& line) { logged << line; });
        const auto restore = qScopeGuard([&] { qInstallMessageHandler(usual); });
        {
            const BoundedLog log(5);
            for (int line = 0; line < 1000; ++line)
                qWarning() << QString(5000, 'x');
        }
        QCOMPARE(logged.size(), 6);
        QCOMPARE(logged.front().size(), BoundedLog::longestLine);
        VERIFY_CONTAINS(logged.back(), "too many warnings");

        const BoundedLog log(1, std::chrono::milliseconds(20));
        qWarning("early");
        QTest::qSleep(100);
        qWarning("late");
        QVERIFY(logged.contains("late"));
    }
};

REGISTER_GUI_TEST(ServiceTest)
#include "ServiceTest.moc"
