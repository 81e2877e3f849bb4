#include "sharing/Http.h"
#include "sharing/SharedGallery.h"
#include "support/Check.h"
#include "support/FailingFlush.h"
#include "support/Refusal.h"
#include "support/Register.h"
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

    target.put("pots/ab/abc/index.html", "a page");
    QCOMPARE(target.present("pots/ab/abc", {"index.html", "pot.stl"}), QStringList{"index.html"});
    target.removeFolder("pots/ab/abc");
    QVERIFY(target.list("pots/ab/abc").isEmpty() && !target.get("pots/ab/abc/index.html", 1));
}

void checkStrangersReadOnlyWhatTheyHaveALinkTo(const Server& server)
{
    for (const char* path : {"pots/ab/abc/index.html", "gallery.json", "changes/0/abc"})
        openTarget(server)->put(path, "x");
    const auto answerTo = [&](const char* method, const char* path) {
        return Http({}, {}).ask({method, urlUnder(server.address.url, path), {}, "y"});
    };
    QCOMPARE(answerTo("GET", "pots/ab/abc/index.html").status, 200);
    QCOMPARE(answerTo("GET", "pots/ab/abc/index.html").headers["cache-control"], "max-age=300");
    for (const char* method : {"PUT", "DELETE", "MOVE", "PROPFIND"})
        QCOMPARE(answerTo(method, "pots/ab/abc/index.html").status, 401);
    for (const char* path : {"", "pots/", "pots/ab/", "changes/0/", "changes/0/abc", "gallery.json"}) {
        QCOMPARE(answerTo("GET", path).status, 401);
        QCOMPARE(answerTo("PROPFIND", path).status, 401);
    }
}

QStringList filesIn(const QString& folder)
{
    return FileTask().filesAt(folder).replaceInStrings(folder + '/', "");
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
        checkStrangersReadOnlyWhatTheyHaveALinkTo(nginx.server());
    }

    void apache()
    {
        SKIP_WITHOUT(Apache::program);
        const Apache apache;
        QCOMPARE(troubleWith(apache.server(), apache.address()), noTrouble);
        QCOMPARE(filesIn(apache.files()), QStringList{"gallery.json"});
        checkHoldsFiles(*openTarget(apache.server()));
        checkStrangersReadOnlyWhatTheyHaveALinkTo(apache.server());
    }

    void digestAuthenticationNeverSendsThePassword()
    {
        SKIP_WITHOUT(Apache::program);
        const Apache apache({}, true);
        checkHoldsFiles(*openTarget(apache.server()));
        QCOMPARE(troubleWith(apache.server(), apache.address()), noTrouble);
        VERIFY_CONTAINS(troubleWith({apache.server().address, testUser, "wrong"}), "refused the user name");
        QVERIFY(apache.authorizations().contains("Digest ") && !apache.authorizations().contains("Basic "));
    }

    void theTestFindsWhatWouldFailLater_data()
    {
        QTest::addColumn<QString>("configuration");
        QTest::newRow("sends a page as a download") << "Header set Content-Disposition attachment";
        QTest::newRow("a phone would not show it") << "AddType text/plain .html";
        QTest::newRow("pages would have no 3D view") << "AddType text/plain .js";
        QTest::newRow("does not accept a file of this size") << "LimitRequestBody 1000000";
        QTest::newRow("a hidden pot would stay public")
            << "<If \"%{REQUEST_METHOD} == 'DELETE'\">\nRequire all denied\n</If>";
    }
    void theTestFindsWhatWouldFailLater()
    {
        SKIP_WITHOUT(Apache::program);
        QFETCH(const QString, configuration);
        const Apache apache(configuration);
        VERIFY_CONTAINS(troubleWith(apache.server(), apache.address()), QTest::currentDataTag());
    }

    void partsOfFilesAreClearedAway()
    {
        SKIP_WITHOUT("nginx");
        const Nginx nginx;
        const auto target = openTarget(nginx.server());
        const QString refusesMoves = nginx.files() + "/../MOVE-500";
        writeFile(refusesMoves, {});
        VERIFY_CONTAINS(refusalOf([&] { target->put("pots/pot.stl", "x"); }), "HTTP 500");
        QCOMPARE(filesIn(nginx.files()), QStringList());
        QFile::remove(refusesMoves);

        for (const char* name : {"pot.glb", "pot.glb.0123abcd.tmp", "pot.stl.0123abcd.tmp"})
            writeFile(nginx.files() + "/pots/" + name, "from a kiosk that was cut off");
        QCOMPARE(target->list("pots"), QStringList{"pot.glb"});
        QCOMPARE(filesIn(nginx.files() + "/pots"), QStringList({"pot.glb", "pot.stl.0123abcd.tmp"}));
        target->put("pots/pot.stl", "x");
        QCOMPARE(filesIn(nginx.files() + "/pots"), QStringList({"pot.glb", "pot.stl"}));
    }

    void aHungFolderIsGivenUpAndItsLateWriteComesBeforeTheNextCall()
    {
        const QTemporaryDir folder;
        const Server server{addressFrom(folder.path())};
        std::stop_source stop;
        std::atomic<bool> isHung = true;
        const FailingFlush share([&](bool) {
            stop.request_stop(); // as the kiosk's exit does
            isHung.wait(true);
            return 0;
        });
        VERIFY_CONTAINS(refusalOf([&] { openTarget(server, stop.get_token())->put("pot/page", "x"); }),
                        "did not answer");
        VERIFY_CONTAINS(refusalOf([&] {
                            openTarget({server.address, {}, {}, std::chrono::seconds(0)})->list("pot");
                        }),
                        "did not answer");
        isHung = false;
        isHung.notify_all();
        openTarget(server)->removeFolder("pot");
        QCOMPARE(filesIn(folder.path()), QStringList());
    }

    void aWrongRegionIsCalledThat()
    {
        const auto troubleFrom = [](const QByteArray& head, const QByteArray& error, const QString& query = {}) {
            const CannedServer store(head, "<Error>" + error + "</Error>");
            return troubleWith({addressFrom("s3+" + store.origin() + "/museum" + query), testUser, testSecret});
        };
        VERIFY_CONTAINS(
            troubleFrom("400 Bad Request", "<Code>AuthorizationHeaderMalformed</Code><Region>eu-west-1</Region>"),
            "The region us-east-1 is wrong: the bucket is in eu-west-1");
        VERIFY_CONTAINS(troubleFrom("301 Moved\r\nx-amz-bucket-region: eu-west-3", "<Code>PermanentRedirect</Code>",
                                    "?region=eu-west-1"),
                        "The region eu-west-1 is wrong: the bucket is in eu-west-3");
        VERIFY_CONTAINS(troubleFrom("400 Bad Request", "<Code>InvalidRegion</Code>"), "The region us-east-1 is wrong.");
        VERIFY_CONTAINS(troubleFrom("403 Forbidden\r\nx-amz-bucket-region: us-east-1", "<Code>AccessDenied</Code>"),
                        "refused the user name");
    }

    void theRegionIsReadFromTheHost()
    {
        for (const auto& [host, region] :
             QList<std::pair<QString, QString>>{{"s3.eu-west-1.amazonaws.com", "eu-west-1"},
                                                {"pots.s3.dualstack.us-gov-west-1.amazonaws.com", "us-gov-west-1"},
                                                {"pots.oss-cn-hangzhou.aliyuncs.com", "cn-hangzhou"},
                                                {"pots.s3.oss-ap-southeast-1-internal.aliyuncs.com", "ap-southeast-1"},
                                                {"pots.obs.cn-north-4.myhuaweicloud.com", "cn-north-4"},
                                                {"pots-125.cos.ap-guangzhou.myqcloud.com", "ap-guangzhou"},
                                                {"store.museum.example", "us-east-1"}})
            QCOMPARE(s3RegionOf(QUrl("https://" + host)), region);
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

        QCOMPARE(
            Http({}, {}).ask({.url = urlUnder(weed.publicAddress(), "pots/ab/abcd/pot.json")}).headers["cache-control"],
            "max-age=300");
        for (const QString& address :
             {weed.address() + "/a+b (c) 'd'!*,;=@:陶", weed.hostedAddress(), weed.hostedAddress() + "/hall+2"}) {
            const Server server{addressFrom(address), testUser, testSecret};
            checkHoldsFiles(*openTarget(server));
            QCOMPARE(troubleWith(server, address.sliced(3)), noTrouble);
        }
        QCOMPARE(target->get("a+b (c) 'd'!*,;=@:陶/pots/ab/abcd/pot.json", 1), "other");

        QStringList names;
        while (names.size() < 1010) { // more than a page
            names << QString::number(1000 + names.size());
            target->put("many/" + names.last(), "\n");
        }
        QCOMPARE(target->list("many"), names);
    }
};

REGISTER_TEST(TargetsTest)
#include "TargetsTest.moc"
