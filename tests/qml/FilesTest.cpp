#include "formats/PotFile.h"
#include "storage/Counts.h"
#include "storage/DataFolder.h"
#include "support/Check.h"
#include "support/FullDisk.h"
#include "support/Pots.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"

#include <QRegularExpression>

using namespace pottery;

class FilesTest : public QObject
{
    Q_OBJECT

private slots:
    void aPotIsShapedGlazedSavedAndLoaded()
    {
        RunningKiosk kiosk;
        kiosk.drag({{0.44, 0.55, 0.39, 0.5}, {0.56, 0.55, 0.61, 0.5}});
        kiosk.tap("toGlaze");
        kiosk.tap("glaze-longquan");
        kiosk.tapEach({"toKiln", "light", "skip", "save", "confirm"});
        QTRY_COMPARE(kiosk.step(), "kept");
        const Pot saved = kiosk.pot();
        QVERIFY(saved.form != startingCylinder() && saved.decoration.glaze.id == "longquan" && saved.firing);

        kiosk.tap("another");
        kiosk.tap("confirm");
        kiosk.tap("lump-2");
        QVERIFY(kiosk.pot().form == startingCylinder({}, LumpSize::Large) && kiosk.pot().decoration == Decoration{});
        kiosk.tap("gallery");
        kiosk.tap("shelf-0");
        QVERIFY(kiosk.pot() == saved);
    }

    void theDraftFollowsThePotAndIsOfferedBack()
    {
        const QTemporaryDir folder;
        const QString draft = DataFolder(folder.path()).draftPath();
        Pot shaped;
        {
            RunningKiosk kiosk({.dataDir = folder.path(), .start = "shape"});
            kiosk.drag({{0.56, 0.5, 0.62, 0.4}});
            shaped = kiosk.pot();
            QTRY_VERIFY(QFile::exists(draft) && readPot(draft) == shaped);
        }
        for (const bool isWanted : {true, false}) {
            RunningKiosk kiosk({.dataDir = folder.path()});
            QVERIFY(kiosk.pot() == shaped && kiosk.shows("Is this your pot?"));
            kiosk.tap(isWanted ? "confirm" : "decline");
            QCOMPARE(kiosk.step(), isWanted ? "shape" : "knead");
            QCOMPARE(kiosk.pot().form == shaped.form, isWanted);
        }
    }

    void beginsWithTheOpenedPot()
    {
        const QTemporaryDir folder;
        const Pot pot{.form = testForms().at("tea bowl"), .seed = 5};
        writePot(folder.filePath("碗.json"), pot);
        const RunningKiosk kiosk({.start = "glaze", .open = folder.filePath("碗.json")});
        QVERIFY(kiosk.pot() == pot);
        QCOMPARE(kiosk.step(), "glaze");
    }

    void aBadFileIsNamedAsPlainText()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("<b>cut.json"), potToJson({.form = startingCylinder()}).left(200));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("cut.json: is cut short"));
        RunningKiosk kiosk({.start = "shape", .open = folder.filePath("<b>cut.json")});
        QTRY_VERIFY(kiosk.shows("<b>cut.json: is cut short"));
        kiosk.tap("close");
        QTRY_VERIFY(!kiosk.shows("cut.json"));
    }

    void aBadDraftIsSetAsideNotLost()
    {
        const QTemporaryDir folder;
        writeFile(DataFolder(folder.path()).draftPath(), R"({"format":"pottery-kiosk/pot","version":99})");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("draft.json: is from a newer version"));
        const RunningKiosk kiosk({.dataDir = folder.path(), .start = "shape"});
        QCOMPARE(QDir(folder.filePath("damaged")).entryList({"*draft.json"}).size(), 1);
        QVERIFY(kiosk.pot().form == startingCylinder());
    }

    void aFailedSaveIsNotCalledSaved()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("pots"), "a file where the folder should be");
        writePot(folder.filePath("draft.json"), {.form = startingCylinder(), .firing = Atmosphere::Oxidation});
        RunningKiosk kiosk({.dataDir = folder.path()});
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("cannot be written"));
        kiosk.tapEach({"confirm", "save", "confirm"});
        QTRY_VERIFY(kiosk.shows("cannot be written"));
        QCOMPARE(kiosk.step(), "admire");
    }

    void onAFullDiskAPotIsStillMadeAndCanBeKeptOnceThereIsRoom()
    {
        RunningKiosk kiosk({.start = "glaze"});
        QTRY_VERIFY(QFile::exists(kiosk.dataDir() + "/draft.json"));
        {
            const FullDisk full;
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("draft.json: cannot be written"));
            kiosk.tapEach({"glaze-ding", "close", "toKiln", "light", "skip", "save"});
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("pots/.*: cannot be written"));
            kiosk.tap("confirm");
            QTRY_VERIFY(kiosk.shows("pots/"));
            QCOMPARE(kiosk.step(), "admire");
        }
        kiosk.tapEach({"close", "save", "confirm"});
        QTRY_COMPARE(kiosk.step(), "kept");
    }

    void aPotIsKeptAndShownAfterFilesAreDeletedUnderTheKiosk_data()
    {
        QTest::addColumn<QStringList>("deleted");
        QTest::addColumn<int>("left");
        QTest::newRow("the index") << QStringList{"index.sqlite"} << 2;
        QTest::newRow("with its journal") << QStringList{"index.sqlite", "index.sqlite-wal", "index.sqlite-shm"} << 2;
        QTest::newRow("the data folder") << QStringList{"."} << 1;
    }
    void aPotIsKeptAndShownAfterFilesAreDeletedUnderTheKiosk()
    {
        QFETCH(const QStringList, deleted);
        QFETCH(const int, left);
        const QTemporaryDir root;
        const DataFolder folder(root.filePath("data"));
        Gallery(folder).keep({.form = startingCylinder()}, {}, Visibility::Shown, 0);
        RunningKiosk kiosk({.dataDir = folder.path(), .start = "glaze"});
        kiosk.tapEach({"toKiln", "light", "skip", "save"});
        QTRY_VERIFY(QFile::exists(folder.draftPath()) && readPot(folder.draftPath()).firing);
        for (const QString& name : deleted)
            QVERIFY(name == "." ? QDir(folder.path()).removeRecursively() : QDir(folder.path()).remove(name));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("index.sqlite: was deleted while the kiosk was running"));
        kiosk.tap("confirm");
        QTRY_COMPARE(kiosk.step(), "kept");
        const Pot mine = kiosk.pot();
        kiosk.tapEach({"gallery", "shelf-0"});
        QVERIFY(kiosk.step() == "view" && kiosk.pot() == mine);
        QTRY_COMPARE(kiosk.evaluate("gallery").value<GalleryShelf*>()->count(GalleryShelf::Visibility::Shown), left);
        if (left == 1)
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression("counts.sqlite: was deleted"));
        kiosk.flow().abandon();
        QCOMPARE(Counts(folder.countsPath()).byItem("visits", QDate(2000, 1, 1), QDate(3000, 1, 1)).size(), 1);
    }
};

REGISTER_GUI_TEST(FilesTest)
#include "FilesTest.moc"
