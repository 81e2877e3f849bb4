#include "exports/Stl.h"
#include "storage/Gallery.h"
#include "support/Check.h"
#include "support/Glazed.h"
#include "support/Register.h"
#include "support/Staff.h"

using namespace pottery;

namespace
{

int countOn(const RunningKiosk& kiosk, Visibility shelf)
{
    return Gallery(DataFolder(kiosk.dataDir())).index().count(shelf);
}

QString stocked(const QTemporaryDir& root, int pots, QDate day = QDate::currentDate())
{
    Gallery gallery{DataFolder(root.path())};
    for (Pot pot = sampleOf(shipped("ding")); pots > 0; pot.seed = pots--)
        gallery.keep(pot, {}, Visibility::Shown, day.startOfDay().toMSecsSinceEpoch());
    return root.path();
}

} // namespace

/// The Gallery, Files and Figures pages.
class PagesTest : public QObject
{
    Q_OBJECT

private slots:
    void theShopExportsAPotByItsCode()
    {
        const QTemporaryDir root;
        const QTemporaryDir stick;
        RunningKiosk kiosk({.dataDir = stocked(root, 2)});
        const QString code = Gallery(DataFolder(root.path())).index().page(Visibility::Shown, 1, 1).at(0).record.code;
        const auto ask = [&](const QString& text) {
            kiosk.tap("exportByCode");
            kiosk.visible("textInput").front()->setProperty("text", text);
        };
        kiosk.callStaff("Files");
        ask("12");
        kiosk.tap("confirm");
        QVERIFY(kiosk.shows("No pot has that code"));
        kiosk.tap("close");
        ask(code.left(3) + ' ' + code.sliced(3));
        carry(kiosk, "confirm", stick.path(), "Finished.");
        const QString stem = onlyEntryOf(stick, "*pots*") + "/pot-" + code;
        QVERIFY(readBytes(stem + ".stl", 9) == stlOf(sampleOf(shipped("ding")), 0.85));
        QCOMPARE(QImage(stem + ".jpg").size(), QSize(1200, 1680));
    }

    void aPotWaitsForApprovalButItsCodeWorks()
    {
        RunningKiosk kiosk({.start = "glaze"});
        kiosk.tap("glaze-ding");
        kiosk.callStaff("Gallery");
        kiosk.tapEach({"tab-5", "approval", "lock", "toKiln", "light", "skip", "save", "confirm"});
        QTRY_COMPARE(kiosk.step(), "kept");
        const Pot mine = kiosk.pot();
        const QString code = kiosk.flow().code();
        kiosk.flow().abandon();
        kiosk.tapEach({"gallery", "enterCode"});
        QCOMPARE(countOn(kiosk, Visibility::Shown), 0);
        for (const QChar digit : code)
            kiosk.tap(QString("digit-") + digit);
        kiosk.tap("enter");
        QVERIFY(kiosk.pot() == mine);

        kiosk.callStaff("Gallery");
        kiosk.tapEach({"pot-0", "show", "lock", "gallery", "shelf-0"});
        QVERIFY(kiosk.pot() == mine);
    }

    void potsAreFeaturedHiddenDeletedAndBroughtBack()
    {
        const QTemporaryDir root;
        RunningKiosk kiosk({.dataDir = stocked(root, 4)});
        kiosk.callStaff("Gallery");
        kiosk.tapEach({"pot-3", "feature", "pot-0", "pot-1", "hide"});
        QCOMPARE(countOn(kiosk, Visibility::Featured), 1);
        QCOMPARE(countOn(kiosk, Visibility::Hidden), 2);
        kiosk.tapEach({"tickAll", "delete", "decline"});
        QCOMPARE(countOn(kiosk, Visibility::Shown), 2);
        kiosk.tapEach({"delete", "confirm"});
        QCOMPARE(countOn(kiosk, Visibility::Shown), 0);
        kiosk.tapEach({"tab-4", "tickAll", "show", "lock", "gallery"});
        QVERIFY(kiosk.shows("made 2 pots"));
    }

    void retentionAsksAndThenDeletesOnlyOldPots()
    {
        const QTemporaryDir root;
        const QDate today = QDate::currentDate();
        stocked(root, 2, today.addDays(-40));
        stocked(root, 1, today.addDays(-20));
        for (int ago = 1; ago <= 40; ++ago)
            Counts(DataFolder(root.path()).countsPath()).markOpen(today.addDays(-ago));
        RunningKiosk kiosk({.dataDir = root.path()});
        kiosk.callStaff("Gallery");
        kiosk.tapEach({"tab-5", "retention-1"});
        QCOMPARE(countOn(kiosk, Visibility::Shown), 3);
        kiosk.tap("confirm");
        QTRY_COMPARE(countOn(kiosk, Visibility::Deleted), 2);
        QCOMPARE(countOn(kiosk, Visibility::Shown), 1);
    }

    void aPotBecomesAPieceToCopy()
    {
        const QTemporaryDir root;
        RunningKiosk kiosk({.dataDir = stocked(root, 1)});
        kiosk.callStaff("Gallery");
        kiosk.tapEach({"pot-0", "makePiece"});
        kiosk.visible("textInput").front()->setProperty("text", "Our \"first\"");
        kiosk.tapEach({"confirm", "lock", "begin", "pieces", "piece-0"});
        QVERIFY(kiosk.shows("Our \"first\""));
    }

    void potsAndSettingsTravelOnAStick()
    {
        const QTemporaryDir stick;
        {
            const QTemporaryDir root;
            RunningKiosk kiosk({.dataDir = stocked(root, 3)});
            kiosk.evaluate("Settings.set('museum_name', 'Elsewhere')");
            kiosk.callStaff("Gallery");
            kiosk.tap("pot-1");
            carry(kiosk, "exportTicked", stick.path(), "Finished.\nCopied: 1 ");
            QCOMPARE(QDir(onlyEntryOf(stick, "*pots*")).entryList({"*.json", "*.stl", "*.glb", "*.jpg"}).size(), 4);
            kiosk.tap("page-Files");
            carry(kiosk, "backUp", stick.path(), "Finished.");
            carry(kiosk, "exportPots", root.filePath("gone"), "no folder can be made here");
        }
        {
            RunningKiosk kiosk;
            kiosk.callStaff("Files");
            carry(kiosk, "importPots", onlyEntryOf(stick, "*pots*"), "Copied: 1 ");
            kiosk.tapEach({"lock", "gallery"});
            QVERIFY(kiosk.shows("1 pot"));
        }
        RunningKiosk kiosk;
        kiosk.callStaff("Files");
        carry(kiosk, "restore", onlyEntryOf(stick, "*backup*"), "Problems: 0");
        kiosk.tap("lock");
        QTRY_VERIFY(kiosk.shows("Elsewhere"));
        kiosk.tap("gallery");
        QTRY_VERIFY(kiosk.shows("made 3 pots"));
    }

    void importedContentIsOfferedAtOnce()
    {
        const QTemporaryDir stick;
        writeFile(stick.filePath("a.json"), json("{'id': 'honey', 'label': {'name': 'Honey'}, 'colour': '#b9822a'}"));
        writeFile(stick.filePath("bad.csv"), "height,radius\n0,40\n30,wide\n");
        RunningKiosk kiosk;
        kiosk.callStaff("Files");
        carry(kiosk, "importContent", stick.path(), "bad.csv: line 3");
        kiosk.tapEach({"lock", "begin", "toWheel", "toGlaze", "moreGlazes", "glaze-honey"});
        QCOMPARE(kiosk.pot().decoration.glaze.id, "honey");
    }

    void visitsAreCountedChartedAndExported()
    {
        RunningKiosk kiosk(Options{});
        kiosk.tapEach({"begin", "toWheel", "toGlaze", "glaze-ru", "toKiln", "light", "skip", "restart", "confirm"});
        kiosk.tapEach({"language", "language-fr"});
        kiosk.callStaff("Figures");
        QVERIFY(kiosk.shows("Français"));
        const QTemporaryDir stick;
        carry(kiosk, "exportFigures", stick.path(), "Finished.");
        const QDate first = QDate::currentDate().addDays(1 - QDate::currentDate().day());
        const QString stem =
            QString("visits-%1-to-%2")
                .arg(first.toString(Qt::ISODate), first.addMonths(1).addDays(-1).toString(Qt::ISODate));
        QCOMPARE(QDir(onlyEntryOf(stick, "*figures*")).entryList(QDir::Files),
                 (QStringList{stem + ".pdf", stem + ".xlsx"}));
        QVERIFY(kiosk.shows("Visits: 2"));
        kiosk.tap("period-less");
        QVERIFY(kiosk.shows("Visits: 0"));
        kiosk.tapEach(
            {"chooseDays", "day-28", "month-more", "day-" + QString::number(QDate::currentDate().day()), "confirm"});
        QVERIFY(kiosk.shows("Visits: 2") && kiosk.shows(first.addMonths(-1).addDays(27).toString(Qt::ISODate)));
        QMap<QString, int> counts;
        for (const QString& line : QString(Counts(DataFolder(kiosk.dataDir()).countsPath()).csv(','))
                                       .split("\r\n", Qt::SkipEmptyParts)
                                       .mid(1))
            counts[line.section(',', 1, line.contains("minutes") ? 1 : 2)] += line.section(',', -1).toInt();
        QCOMPARE(counts, (QMap<QString, int>{{"visits,all", 2},
                                             {"minutes", 2},
                                             {"reached,knead", 2},
                                             {"reached,shape", 1},
                                             {"reached,glaze", 1},
                                             {"reached,fire", 1},
                                             {"glaze,ru", 1},
                                             {"language,en", 1},
                                             {"language,fr", 1}}));
    }
};

REGISTER_GUI_TEST(PagesTest)
#include "PagesTest.moc"
