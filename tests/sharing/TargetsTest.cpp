#include "sharing/Http.h"
#include "sharing/SharedGallery.h"
#include "support/Check.h"
#include "support/Refusal.h"
#include "support/Servers.h"

#include <thread>

using namespace pottery;

namespace
{

void checkHoldsFiles(Target& target)
{
    QVERIFY(!target.get("pots/ab/abc/pot.json", 1));
    QVERIFY(target.list("pots/ab/abc").isEmpty());
    target.removeFolder("pots/ab/abc");

    const QByteArray large = QByteArray("\0\xff\r\n", 4).repeated(600'000);
    target.put("pots/ab/abc/pot.json", "old");
    target.put("pots/ab/abc/pot.json", "new");
    target.put("pots/ab/abc/pot.stl", large);
    target.put("pots/ab/abcd/pot.json", "other");
    QCOMPARE(target.get("pots/ab/abc/pot.json", 1), "new");
    QVERIFY(target.get("pots/ab/abc/pot.stl", 3) == large);
    VERIFY_CONTAINS(refusalOf([&] { target.get("pots/ab/abc/pot.stl", 2); }), "larger than the limit of 2 MB");
    QStringList names = target.list("pots/ab/abc");
    names.sort();
    QCOMPARE(names, QStringList({"pot.json", "pot.stl"}));

    target.removeFolder("pots/ab/abc");
    QVERIFY(!target.get("pots/ab/abc/pot.json", 1));
    QCOMPARE(target.get("pots/ab/abcd/pot.json", 1), "other");
    target.put("pots/ab/abc/pot.json", "again");
    QCOMPARE(target.list("pots/ab/abc"), QStringList{"pot.json"});
}

QString troubleWith(const Server& server, const QString& publicAddress = {}, const std::stop_token& stop = {})
{
    return refusalOf([&] { SharedGallery(*openTarget(server, stop), {}).test(QUrl(publicAddress)); });
}

const QString noTrouble = refusalOf([] {});

} // namespace

class TargetsTest : public QObject
{
    Q_OBJECT

private slots:
    void aFolder()
    {
        const QTemporaryDir folder;
        checkHoldsFiles(*openTarget({addressFrom(folder.path())}));
        VERIFY_CONTAINS(troubleWith({addressFrom(folder.filePath("unmounted"))}), "The folder is not there");
        QVERIFY(!QFile::exists(folder.filePath("unmounted")));
        QFile::link("loop", folder.filePath("loop"));
        VERIFY_CONTAINS(refusalOf([&] { folderTarget(folder.path())->list("loop"); }), "cannot be read");
    }

    void webDav()
    {
        SKIP_WITHOUT("nginx");
        const Nginx nginx;
        checkHoldsFiles(*openTarget(nginx.server()));
        checkHoldsFiles(*openTarget({addressFrom(nginx.address() + "/hall 2/陶"), testUser, testSecret}));
        QCOMPARE(troubleWith(nginx.server(), nginx.address()), noTrouble);
        VERIFY_CONTAINS(troubleWith(nginx.server(), nginx.address() + "/elsewhere"), "the public address does not");
    }

    void nginxLetsStrangersReadOnlyWhatTheyHaveALinkTo()
    {
        SKIP_WITHOUT("nginx");
        const Nginx nginx;
        for (const char* path : {"pots/ab/abc/index.html", "gallery.json", "changes/0/abc"})
            openTarget(nginx.server())->put(path, "x");
        const auto statusOf = [&](const char* method, const char* path) {
            return Http({}, {}).ask({method, urlUnder(nginx.address(), path), {}, "y"}).status;
        };
        QCOMPARE(statusOf("GET", "pots/ab/abc/index.html"), 200);
        for (const char* method : {"PUT", "DELETE", "MOVE", "PROPFIND"})
            QCOMPARE(statusOf(method, "pots/ab/abc/index.html"), 401);
        for (const char* path : {"", "pots/", "pots/ab/", "changes/0/", "changes/0/abc", "gallery.json"}) {
            QCOMPARE(statusOf("GET", path), 401);
            QCOMPARE(statusOf("PROPFIND", path), 401);
        }
    }

    void troubleIsToldInPlainWords()
    {
        SKIP_WITHOUT("nginx");
        auto nginx = std::make_unique<Nginx>();
        Server server = nginx->server();
        VERIFY_CONTAINS(troubleWith({server.address, testUser, "wrong"}), "refused the user name or the password");
        VERIFY_CONTAINS(troubleWith({addressFrom(nginx->untrustedAddress()), testUser, testSecret}), "is not trusted");
        nginx->failWith(500);
        VERIFY_CONTAINS(troubleWith(server), "a fault of its own. (HTTP 500)");
        nginx->failWith(507);
        VERIFY_CONTAINS(troubleWith(server), "no room left");
        nginx->freeze(true);
        server.patience = std::chrono::seconds(1);
        VERIFY_CONTAINS(troubleWith(server), "did not answer in time");

        server.patience = std::chrono::hours(1);
        std::stop_source stop;
        const std::jthread stopper([&] {
            QTest::qSleep(200);
            stop.request_stop();
        });
        VERIFY_CONTAINS(troubleWith(server, {}, stop.get_token()), "aborted");
        nginx.reset();
        VERIFY_CONTAINS(troubleWith(server), "cannot be reached");
    }

    void s3()
    {
        SKIP_WITHOUT("weed");
        const SeaweedFs weed;
        const auto target = openTarget(weed.server());
        checkHoldsFiles(*target);
        QCOMPARE(troubleWith(weed.server(), weed.publicAddress()), noTrouble);
        VERIFY_CONTAINS(troubleWith({weed.server().address, testUser, "wrong"}),
                        "refused the user name or the password");

        QStringList names;
        while (names.size() < 1010) { // more than a page
            names << QString::number(1000 + names.size());
            target->put("many/" + names.last(), "\n");
        }
        QCOMPARE(target->list("many"), names);
    }
};

QTEST_GUILESS_MAIN(TargetsTest)
#include "TargetsTest.moc"
