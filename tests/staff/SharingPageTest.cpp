#include "storage/Counts.h"
#include "support/Check.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"
#include "support/Servers.h"

using namespace pottery;

namespace
{

constexpr int aLongWhile = 90'000;

void type(RunningKiosk& kiosk, const QString& row, const QString& text)
{
    kiosk.tap(row);
    QQuickItem* input = kiosk.visible("textInput").front();
    input->setProperty("text", text);
    QCOMPARE(input->property("displayText") == text, row != "secret");
    kiosk.tap("confirm");
}

} // namespace

class SharingPageTest : public QObject
{
    Q_OBJECT

private slots:
    void noPotIsRetiredBeforeTheOtherKiosksAreHeard()
    {
        const QTemporaryDir root;
        const QTemporaryDir share;
        const DataFolder folder(root.path());
        const QDate today = QDate::currentDate();
        Gallery gallery(folder);
        const auto keepLongAgo = [&] {
            return gallery.keep({.form = startingCylinder()}, {}, Visibility::Shown,
                                today.addDays(-9).startOfDay().toMSecsSinceEpoch());
        };
        const Gallery::Entry featured = keepLongAgo();
        keepLongAgo();
        for (int day = -9; day < 0; ++day)
            Counts(folder.countsPath()).markOpen(today.addDays(day));
        ChangeLog(*folderTarget(share.path())).append({featured.record.id, 2, Visibility::Featured});
        SettingsStore(folder).change({{"server", share.path()}, {"retention_days", 3}});

        const RunningKiosk kiosk({.dataDir = root.path(), .start = "gallery"});
        QTRY_VERIFY_WITH_TIMEOUT(kiosk.evaluate("root.sharing.secondsSinceContact() >= 0").toBool(), aLongWhile);
        kiosk.evaluate("Settings.reload()");
        QTRY_COMPARE_WITH_TIMEOUT(gallery.index().count(Visibility::Deleted), 1, aLongWhile);
        QCOMPARE(gallery.index().count(Visibility::Featured), 1);
    }

    void staffSetUpAServerAndSeeTheQueueEmpty()
    {
        SKIP_WITHOUT("nginx");
        const Nginx nginx;
        const QTemporaryDir root;
        const DataFolder folder(root.path());
        const QString id = Gallery(folder).keep({.form = startingCylinder()}, {}, Visibility::Shown, 0).record.id;
        RunningKiosk kiosk({.dataDir = root.path()});
        kiosk.callStaff("Sharing");
        QVERIFY(!kiosk.visible("testConnection").front()->isEnabled());
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("^server must be"));
        type(kiosk, "server", "museum.example");
        QVERIFY(kiosk.shows("server must be an address such as"));
        kiosk.tap("close");

        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("^Sharing: The server refused"));
        type(kiosk, "server", nginx.address());
        type(kiosk, "server_user", testUser);
        type(kiosk, "secret", "wrong");
        kiosk.tap("tab-0");
        QTRY_VERIFY_WITH_TIMEOUT(kiosk.shows("refused the user name or the password"), aLongWhile);
        QCOMPARE(kiosk.evaluate("door.sharing.outbox"), 1);

        kiosk.tap("tab-1");
        type(kiosk, "secret", testSecret);
        type(kiosk, "public_address", nginx.address());
        kiosk.tap("testConnection");
        QTRY_VERIFY_WITH_TIMEOUT(kiosk.shows("The public address works too"), aLongWhile);
        kiosk.tapEach({"close", "tab-0"});
        QTRY_VERIFY_WITH_TIMEOUT(
            kiosk.evaluate("door.sharing.secondsSinceContact() >= 0 && !door.sharing.outbox").toBool(), aLongWhile);
        const QString page = nginx.files() + "/pots/" + id.left(2) + '/' + id + "/index.html";
        QVERIFY(QFile::exists(page));
        kiosk.speak("ar");
        QVERIFY(kiosk.shows("٠") && !kiosk.shows("0"));
        kiosk.speak("en");

        QVERIFY(!(QFile::permissions(folder.secretPath()) & (QFile::ReadGroup | QFile::ReadOther)));
        QVERIFY(!readText(folder.settingsPath(), 1).contains(testSecret));
        for (const QQuickItem* item : kiosk.window()->findChildren<QQuickItem*>())
            QVERIFY(!item->property("text").toString().contains(testSecret));

        kiosk.tapEach({"page-Gallery", "pot-0", "hide"});
        QTRY_VERIFY_WITH_TIMEOUT(!QFile::exists(page), aLongWhile);
    }
};

REGISTER_GUI_TEST(SharingPageTest)
#include "SharingPageTest.moc"
