#include "collection/Reader.h"
#include "storage/GroupStore.h"
#include "support/Check.h"
#include "support/Phone.h"
#include "support/Register.h"
#include "support/Shell.h"
#include "support/Staff.h"

using namespace pottery;

namespace
{

/// How many pots the one group's page on the server has, or -1 if it has no page.
qsizetype potsOnThePage(const Nginx& nginx)
{
    const QStringList pages = FileTask().filesAt(nginx.files() + "/pots/groups", {"index.html"});
    return pages.isEmpty() ? -1 : readText(pages[0], 1).count("<li>");
}

} // namespace

class GroupsTest : public QObject
{
    Q_OBJECT

private slots:
    void aClassOnTwoKiosksGetsOnePageOneSheetAndOneArchive()
    {
        for (const char* program : {"nginx", "zbarimg", "pdftoppm", "chromedriver"})
            SKIP_WITHOUT(program);
        const Nginx nginx;
        const std::array<QTemporaryDir, 2> roots;
        for (const QTemporaryDir& root : roots) {
            SettingsStore(DataFolder(root.path()))
                .change({{"server", nginx.address()},
                         {"server_user", testUser},
                         {"public_address", nginx.address()},
                         {"museum_name", "<b>&"}});
            writeSecret(DataFolder(root.path()), testSecret);
        }
        QStringList codes;
        QString rude;
        {
            RunningKiosk hall({.dataDir = roots[0].path()});
            keepAPot(hall); // a stranger's
            hall.callStaff("Gallery");
            hall.tapEach({"tab-6", "startGroupEverywhere", "lock"});
            codes << keepAPot(hall, "jun");
            QTRY_COMPARE_WITH_TIMEOUT(potsOnThePage(nginx), 1, patience);
        }
        RunningKiosk shop({.dataDir = roots[1].path()});
        QTRY_COMPARE_WITH_TIMEOUT(shop.evaluate("root.groups.current").toInt(), 0, patience);
        codes << keepAPot(shop, "ge");
        rude = keepAPot(shop);
        QTRY_COMPARE_WITH_TIMEOUT(potsOnThePage(nginx), 3, patience);
        shop.callStaff("Gallery");
        shop.tapEach({"pot-0", "hide", "tab-6", "endGroup-0", "confirm", "lock"});
        keepAPot(shop); // and another's
        QTRY_COMPARE_WITH_TIMEOUT(potsOnThePage(nginx), 2, patience);

        const QTemporaryDir stick;
        shop.callStaff("Gallery");
        shop.tap("tab-6");
        carry(shop, "exportGroup-0", stick.path(), "Finished.\nCopied: 2 · Already there: 0 · Problems: 0");
        const QDir made(onlyEntryOf(stick, "pottery-group-1-*"));
        QCOMPARE(made.entryList(QDir::Files), (QStringList{"pots.pdf", "pottery-group-1.zip"}));
        unpackApart(made.filePath("pottery-group-1.zip"), stick.filePath("unpacked"));
        const QStringList packed =
            FileTask().filesAt(stick.filePath("unpacked")).replaceInStrings(stick.filePath("unpacked/"), "");
        QCOMPARE(packed.size(), 9);
        QVERIFY(packed.contains("pottery-group-1/3d-printer/pot-" + codes[0] + ".stl") &&
                packed.filter(rude).isEmpty());
        const QString printed = outputOf("pdftotext", {made.filePath("pots.pdf"), "-"}).remove(' ');
        QVERIFY(printed.contains(codes[0]) && printed.contains(codes[1]) && !printed.contains(rude));
        outputOf("pdftoppm", {"-png", "-singlefile", "-r", "300", made.filePath("pots.pdf"), stick.filePath("sheet")});
        const QStringList links = scanned(stick.filePath("sheet.png"));
        QCOMPARE(links.size(), 3);

        shop.tap("groupLink-0");
        const QString link = shop.visible("qrCode").value(0)->property("link").toString();
        QVERIFY(links.contains(link));
        Phone phone;
        phone.open(link);
        codes.sort();
        QTRY_COMPARE(
            phone.evaluate("[...document.querySelectorAll('li')].filter(pot => "
                           "pot.querySelector('img').naturalWidth).map(pot => pot.innerText.replace(/\\s/g, ''))"),
            codes.join(','));
        QCOMPARE(phone.evaluate("document.querySelector('header').innerText + document.documentElement.scrollWidth"),
                 "<b>&390");
        QVERIFY(links.contains(phone.evaluate("document.querySelector('a').href")));
        QCOMPARE(phone.errors(), "");
        if (const QString folder = qEnvironmentVariable("POTTERY_SCREENS"); !folder.isEmpty()) {
            phone.screenshot().save(folder + "/group-page.jpg");
            QImage(stick.filePath("sheet.png")).save(folder + "/group-sheet.jpg");
        }
    }

    void aGroupNeedsNoServerAndOutlastsARestart()
    {
        const QTemporaryDir root;
        {
            RunningKiosk kiosk({.dataDir = root.path()});
            kiosk.callStaff("Gallery");
            kiosk.tapEach({"tab-6", "startGroup"});
            QVERIFY(kiosk.visible("startGroupEverywhere").isEmpty() && kiosk.visible("groupLink-0").isEmpty());
        }
        RunningKiosk kiosk({.dataDir = root.path()});
        const QString code = keepAPot(kiosk);
        QCOMPARE(readGroups(DataFolder(root.path())).value(0).pots.values(), QStringList{code});
    }

    void aKioskJoinsAnothersGroupOnlyWhenStaffSaySo()
    {
        const QTemporaryDir root;
        writeGroups(DataFolder(root.path()), {{.id = DataFolder::uniqueName(), .kiosks = {"elsewhere"}}});
        RunningKiosk kiosk({.dataDir = root.path()});
        QCOMPARE(kiosk.evaluate("root.groups.current"), -1);
        kiosk.callStaff("Gallery");
        kiosk.tapEach({"tab-6", "joinGroup-0"});
        QCOMPARE(kiosk.evaluate("root.groups.current"), 0);
    }
};

REGISTER_GUI_TEST(GroupsTest)
#include "GroupsTest.moc"
