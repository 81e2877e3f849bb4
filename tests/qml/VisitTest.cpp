#include "formats/KeptPotFile.h"
#include "formats/PotFile.h"
#include "glaze/PaintCache.h"
#include "models/Languages.h"
#include "support/Check.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"
#include "support/Scribble.h"

#include <QDirIterator>
#include <QFontDatabase>
#include <QFontInfo>

using namespace pottery;

namespace
{

/// Checks that the visit ended with one pot on disk, shaped, decorated and fired, under the code that is shown.
void verifyKept(const RunningKiosk& kiosk)
{
    QTRY_COMPARE(kiosk.step(), "kept");
    QDirIterator files(kiosk.dataDir() + "/pots", QDir::Files, QDirIterator::Subdirectories);
    QVERIFY(files.hasNext());
    const KeptPot kept = readKeptPot(files.next());
    QVERIFY(!files.hasNext());
    QVERIFY(kept.pot == kiosk.pot() && kept.pot.firing && kept.pot.form != startingCylinder());
    QCOMPARE(kept.pot.decoration.glaze.id, "ding");
    QCOMPARE(kept.pot.decoration.marks.all().size(), 1);
    QVERIFY(!QImage::fromData(kept.thumbnail).isNull());
    QVERIFY(kiosk.shows(kept.record.value_or(GalleryRecord{.code = "none"}).code.insert(3, ' ')));
}

const QStringList& buttonsOfAVisit()
{
    static const QStringList names{"prod",      "toWheel", "wider",   "bandUp",  "bandUp",     "narrower",
                                   "taller",    "taller",  "shorter", "toGlaze", "glaze-ding", "task-3",
                                   "applyHere", "toKiln",  "light",   "skip",    "save",       "confirm"};
    return names;
}

QObject& hurriedIdleWarning(const RunningKiosk& kiosk)
{
    QObject& warning = *kiosk.window()->findChild<QObject*>("idleWarning");
    warning.setProperty("idleSeconds", 2);
    warning.setProperty("warningSeconds", 2);
    return warning;
}

} // namespace

class VisitTest : public QObject
{
    Q_OBJECT

private slots:
    void aWholeVisitByFingers()
    {
        RunningKiosk kiosk(Options{});
        kiosk.keepPeoplesPace();
        kiosk.drag({{0.5, 0.5, 0.5, 0.5}}, 1);
        kiosk.drag({{0.5, 0.5, 0.53, 0.55}});
        QTRY_VERIFY(kiosk.controller().block()->roundness() > 0);
        kiosk.tapEach({"toWheel", "hand"});
        kiosk.drag({{0.44, 0.55, 0.39, 0.5}, {0.56, 0.55, 0.61, 0.5}});
        kiosk.tapEach({"toGlaze", "glaze-ding", "task-2"});
        kiosk.drag({{0.48, 0.5, 0.52, 0.55}});
        kiosk.tapEach({"toKiln", "light", "skip", "save", "confirm"});
        verifyKept(kiosk);
    }

    void aWholeVisitByTaps()
    {
        RunningKiosk kiosk(Options{});
        kiosk.keepPeoplesPace();
        kiosk.tapEach(QStringList{"access", "buttons", "close", "begin"} + buttonsOfAVisit());
        verifyKept(kiosk);
        const Form form = kiosk.pot().form;
        QVERIFY(form.height() > startingCylinder().height());
        QVERIFY(radiusAt(form.outline, 0.45 * form.height()) > radiusAt(form.outline, 0.85 * form.height()) + 4);
    }

    void aWholeVisitByKeys()
    {
        RunningKiosk kiosk(Options{});
        kiosk.keepPeoplesPace();
        for (const QString& name : QStringList{"begin"} + buttonsOfAVisit())
            kiosk.keyTo(name);
        verifyKept(kiosk);
    }

    void thereIsAWayBackUntilTheFiring()
    {
        RunningKiosk kiosk;
        kiosk.drag({{0.56, 0.5, 0.62, 0.4}});
        kiosk.tapEach({"toGlaze", "glaze-ru", "toKiln"});
        const Pot pot = kiosk.pot();
        for (const char* step : {"glaze", "shape", "knead"}) {
            kiosk.tap("back");
            QCOMPARE(kiosk.step(), step);
        }
        kiosk.tapEach({"toWheel", "toGlaze", "toKiln"});
        QVERIFY(kiosk.pot() == pot);
        kiosk.tap("light");
        QVERIFY(kiosk.visible("back").isEmpty());
    }

    void theHandComesWhenTheVisitorHesitatesAndLeavesWhenTheyAct()
    {
        RunningKiosk kiosk;
        kiosk.tap("fingertip");
        QTRY_VERIFY_WITH_TIMEOUT(!kiosk.visible("coach").isEmpty(), patience);
        const QQuickItem* hand = kiosk.visible("coach").front();
        kiosk.hold({{1, {0.5, 0.5}}});
        QVERIFY(!hand->property("shown").toBool());
        QVERIFY(kiosk.pot().form == startingCylinder());
    }

    void anAbandonedVisitLeavesNothingForTheNext()
    {
        RunningKiosk kiosk;
        kiosk.drag({{0.56, 0.5, 0.62, 0.4}});
        kiosk.tapEach({"language", "language-ar", "access", "largeText", "low", "buttons", "calm"});
        QTRY_VERIFY(QFile::exists(kiosk.dataDir() + "/draft.json"));
        hurriedIdleWarning(kiosk);
        QTRY_COMPARE_WITH_TIMEOUT(kiosk.step(), "attract", patience);
        QVERIFY(kiosk.shows("Make a pot"));
        QVERIFY(!kiosk.evaluate("Access.largeText || Access.low || Access.buttons || Access.calm").toBool());
        QTRY_VERIFY(!QFile::exists(kiosk.dataDir() + "/draft.json"));
        kiosk.tap("begin");
        QVERIFY(kiosk.controller().workpiece()->isUntouched());
    }

    void theIdleClockStandsWhileTheVisitorWaits()
    {
        RunningKiosk kiosk({.start = "glaze"});
        kiosk.tapEach({"toKiln", "light"});
        QObject& warning = hurriedIdleWarning(kiosk); // the firing takes twice as long as it would wait
        QTRY_VERIFY_WITH_TIMEOUT(kiosk.step() != "firing" || warning.property("open").toBool(), patience);
        QCOMPARE(kiosk.step(), "admire");
        QTRY_COMPARE_WITH_TIMEOUT(kiosk.step(), "attract", patience);
    }

    void heavyPaintIsLaidOnceFromOpeningToKeeping()
    {
        const QTemporaryDir folder;
        const Marks marks = scribbles(3000);
        writePot(folder.filePath("pot.json"), {.form = startingCylinder(), .decoration = {.marks = marks}});
        RunningKiosk kiosk({.start = "glaze", .open = folder.filePath("pot.json")});
        kiosk.settle();
        kiosk.tapEach({"glaze-ding", "task-2"});
        for (const double y : {0.45, 0.55}) {
            kiosk.settle();
            kiosk.drag({{0.48, y, 0.52, y}});
        }
        for (const char* button : {"undo", "undo", "redo", "toKiln", "light", "skip"}) {
            kiosk.tap(button);
            kiosk.settle();
        }
        kiosk.tapEach({"save", "confirm"});
        QTRY_COMPARE_WITH_TIMEOUT(kiosk.step(), "kept", patience);
        QCOMPARE(kiosk.pot().decoration.marks.count().marks, marks.count().marks + 1);
        QCOMPARE(kiosk.controller().workpiece()->paintCache()->marksLaid(), marks.count().marks);
    }

    void anyTouchCancelsTheWarningAndDoesNothingElse()
    {
        RunningKiosk kiosk;
        QObject& warning = hurriedIdleWarning(kiosk);
        warning.setProperty("warningSeconds", 600);
        QTRY_VERIFY_WITH_TIMEOUT(warning.property("open").toBool(), patience);
        kiosk.hold({{1, {0.56, 0.4}}});
        QTRY_VERIFY(!warning.property("open").toBool());
        kiosk.hold({{1, {0.62, 0.3}}});
        kiosk.hold({});
        QVERIFY(kiosk.step() == "shape" && kiosk.pot().form == startingCylinder());
    }

    void oneLongDragOrKeysAloneCountAsUse()
    {
        RunningKiosk kiosk;
        hurriedIdleWarning(kiosk);
        int move = 0;
        for (const QDeadlineTimer end(5000); !end.hasExpired(); ++move)
            kiosk.hold({{1, {0.55 + 0.01 * (move % 2), 0.5}}});
        kiosk.hold({});
        for (const QDeadlineTimer end(5000); !end.hasExpired(); kiosk.waitFrames())
            QTest::keyClick(kiosk.window(), Qt::Key_Left);
        QCOMPARE(kiosk.step(), "shape");
    }

    void aJitteringPhantomNeitherShapesNorHoldsOffTheReset()
    {
        RunningKiosk kiosk;
        hurriedIdleWarning(kiosk);
        int move = 0;
        for (const QDeadlineTimer end(patience); kiosk.step() == "shape" && !end.hasExpired(); ++move) {
            QVERIFY(kiosk.pot().form == startingCylinder());
            kiosk.hold({{1, {0.55 + move % 3 / 1280.0, 0.5}}});
        }
        QCOMPARE(kiosk.step(), "attract");
    }

    void aPhantomOnAButtonPublishesNothing()
    {
        RunningKiosk kiosk({.start = "glaze"});
        kiosk.tapEach({"toKiln", "light", "skip", "zoom"});
        const QPointF place = kiosk.placeOf(*kiosk.visible("save").front());
        hurriedIdleWarning(kiosk);
        for (const QDeadlineTimer end(patience); kiosk.step() == "admire" && !end.hasExpired();)
            kiosk.drag({{place, place}}, 1);
        QCOMPARE(kiosk.step(), "attract");
        QVERIFY(!QFile::exists(kiosk.dataDir() + "/pots"));
    }

    void eachLanguageHasItsRegionalFace()
    {
        const RunningKiosk kiosk;
        const QMap<QString, QString> faces{
            {"zh_CN", "CJK SC"}, {"zh_TW", "CJK TC"}, {"ja", "CJK JP"}, {"ko", "CJK KR"}, {"ar", "Arabic"}};
        for (const auto& [language, face] : faces.asKeyValueRange()) {
            kiosk.speak(language);
            for (const QQuickItem* item : kiosk.visible()) {
                const QString text = item->property("text").toString();
                if (item->inherits("QQuickText") && text != "拉坯" && !text.isEmpty())
                    VERIFY_CONTAINS(QFontInfo(item->property("font").value<QFont>()).family(), face);
            }
        }
        QStringList installed = QFontDatabase::families();
        QCOMPARE(linesOf(Languages::missingFonts(installed)), QStringList());
        installed.removeOne("Noto Sans CJK JP");
        VERIFY_CONTAINS(linesOf(Languages::missingFonts(installed)).join('\n'), "日本語");
    }

    void arabicMirrorsTheLayoutButNotTheShaping()
    {
        Form forms[2];
        double buttonAt[2]{};
        for (const int arabic : {0, 1}) {
            RunningKiosk kiosk({.language = arabic == 1 ? "ar" : "de", .start = "shape"});
            QVERIFY(kiosk.shows(arabic == 1 ? "١٥٫٠" : "15,0"));
            buttonAt[arabic] = kiosk.visible("toGlaze").front()->mapToScene({}).x();
            kiosk.drag({{0.56, 0.5, 0.62, 0.4}});
            forms[arabic] = kiosk.pot().form;
        }
        QVERIFY(buttonAt[0] > 640 && buttonAt[1] < 640);
        QVERIFY(forms[0] == forms[1] && forms[0] != startingCylinder());
    }

    void aMuseumAddsALanguage()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("content/translations"));
        QVERIFY(QFile::copy(":/translations/pottery_es.qm", folder.filePath("content/translations/pottery_gl.qm")));
        RunningKiosk kiosk({.dataDir = folder.path(), .start = "shape"});
        kiosk.tap("language");
        QVERIFY(kiosk.shows("Galego"));
        kiosk.tap("language-gl");
        QVERIFY(kiosk.shows("Esponja"));
    }
};

REGISTER_GUI_TEST(VisitTest)
#include "VisitTest.moc"
