#include "support/Layout.h"
#include "collection/PieceDraft.h"
#include "models/Languages.h"
#include "sharing/Office.h"
#include "storage/Gallery.h"
#include "support/Check.h"
#include "support/Glazed.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"
#include "support/Specimens.h"

using namespace pottery;

namespace
{

/// Goes through every screen, and looks at each in each language. It logs the faults and returns their number.
class Tour
{
public:
    Tour(QSize size, double inches, bool isEasier, QStringList languages)
        : m_kiosk({.dataDir = stocked(m_folder), .window = size}), m_languages(std::move(languages)),
          m_leastPixels(15 * std::hypot(size.width(), size.height()) / (25.4 * inches)),
          m_highest(isEasier ? size.height() / 2.0 : 0)
    {
        m_kiosk.evaluate(QString("Settings.set('screen_inches', %1)").arg(inches));
        m_kiosk.evaluate("Settings.set('museum_name', 'Museum of History and Ceramics')");
        chooseAccess();
    }

    int throughTheVisit()
    {
        look("recovered");
        startOver();
        look("attract");
        look("knead", {"begin"});
        look("languages", {"language"});
        look("access", {"language-en", "access"});
        look("pieces", {"close", "pieces"});
        look("knead-a-piece", {"copyPiece"});
        look("shape", {"toWheel", "fingertip"});
        look("shape-rib", {"rib"});
        look("shape-rim", {"moreTools", "rim"});
        look("handwork", {"moreTools", "handwork", "add-handle"});
        look("spout", {"work-1"});
        look("lid", {"work-2", "add-lid"});
        look("feet", {"work-3"});
        look("press", {"work-4"});
        look("carve", {"work-5"});
        look("restart", {"restart"});
        look("ware", {"decline", "handworkDone", "moreGlazes", "glaze-sanggam"});
        look("glaze", {"glaze-jun"});
        look("dip", {"task-1", "glaze-jian"});
        look("paint", {"task-2"});
        look("paint-tools", {"tools"});
        look("repeats", {"tool-fill", "repeatChoices"});
        look("stamps", {"task-5"});
        look("borders", {"task-3"});
        look("mark", {"task-4"});
        look("fire", {"toKiln"});
        m_kiosk.tap("light");
        m_kiosk.evaluate("visit.stage.running = false");
        look("firing");
        m_kiosk.evaluate("visit.stage.firing.clock = visit.stage.firing.opensAt");
        look("door");
        m_kiosk.evaluate("visit.stage.running = true");
        look("admire", {"skip", "zoom", "zoom"});
        look("keep", {"save"});
        m_kiosk.tap("confirm");
        m_kiosk.awaitButton("another");
        if (!QTest::qWaitFor([&] { return !m_kiosk.visible("yours").isEmpty(); }, patience))
            ++m_faults;
        look("kept");
        share();
        if (!QTest::qWaitFor([&] { return m_kiosk.evaluate("root.sharing.linkWorks").toBool(); }, 90'000))
            ++m_faults;
        look("take-home");
        m_kiosk.evaluate("root.sharing.linkWorks = false");
        look("take-home-later");
        look("gallery", {"gallery"});
        look("code", {"enterCode", "digit-1", "enter"});
        look("view", {"close", "shelf-1"});
        m_kiosk.evaluate("visit.foundPath = visit.keptPath");
        look("found");
        m_kiosk.evaluate("Settings.reset('sharing')");
        QObject* warning = m_kiosk.window()->findChild<QObject*>("idleWarning");
        warning->setProperty("warningSeconds", 999);
        warning->setProperty("idleSeconds", 0);
        look("idle");
        return m_faults;
    }

    int throughTheStaffScreen()
    {
        startOver();
        m_highest = 0;
        m_kiosk.evaluate("door.changePin()");
        look("pin");
        m_kiosk.tap("close");
        m_kiosk.evaluate("door.open = true; Access.calm = true; door.secondsToLock = 9999");
        look("staff-gallery", {"pot-1", "pot-2"});
        look("staff-delete", {"delete"});
        look("staff-waiting", {"decline", "tab-0"});
        look("staff-search", {"tab-1", "searchCode", "digit-1"});
        look("staff-calendar", {"close", "filterDays", "day-3", "day-17"});
        look("staff-filtered", {"confirm"});
        m_kiosk.tapEach({"clearFilter", "inspect"});
        m_kiosk.awaitButton("hidePot");
        look("staff-inspector");
        look("staff-rules", {"closeInspector", "tab-5"});
        look("staff-museum", {"page-Exhibit"});
        m_kiosk.tap("museumName");
        look("staff-typing");
        m_kiosk.tap("decline");
        for (int tab = 1; tab < 6; ++tab)
            look(QString("staff-exhibit-%1").arg(tab), {QString("tab-%1").arg(tab)});
        throughTheCollection();
        m_kiosk.tap("page-Clay");
        for (int tab = 0; tab < 4; ++tab)
            look(QString("staff-clay-%1").arg(tab), {QString("tab-%1").arg(tab)});
        look("staff-display", {"page-Display"});
        look("staff-touch", {"testTouch"});
        look("staff-sound", {"close", "tab-1"});
        look("staff-speech", {"tab-2"});
        look("staff-hours", {"tab-3"});
        look("staff-files", {"page-Files"});
        m_kiosk.tap("importContent");
        const QTemporaryDir stick;
        writeFile(stick.filePath("urn.csv"), "height,radius\n0,x");
        m_kiosk.browseTo(stick.path());
        look("staff-picker");
        m_kiosk.tap("useFolder");
        m_kiosk.awaitButton("close");
        look("staff-imported");
        look("staff-no-server", {"close", "page-Sharing"});
        share();
        look("staff-server");
        look("staff-queue", {"tab-0"});
        look("staff-groups", {"page-Gallery", "tab-6", "startGroup", "endGroup-0", "confirm", "startGroupEverywhere"});
        look("staff-group-link", {"groupLink-0"});
        look("staff-status", {"close", "page-Status"});
        look("staff-problems", {"tab-1"});
        m_kiosk.tap("tab-2");
        m_kiosk.awaitButton("retire-0");
        look("staff-fleet");
        look("staff-hub", {"tab-3"});
        m_kiosk.evaluate("Settings.reset('sharing')");
        look("staff-figures", {"page-Figures"});
        return m_faults;
    }

private:
    void throughTheCollection()
    {
        const QTemporaryDir stick;
        photographOf(specimen("neck-amphora", "black-figure")).save(stick.filePath("amphora.jpg"), nullptr, 90);
        const auto choose = [&](const QString& button, const QString& next) {
            m_kiosk.tap(button);
            m_kiosk.browseTo(stick.path());
            m_kiosk.tap("entry-amphora.jpg");
            QTRY_VERIFY_WITH_TIMEOUT(!m_kiosk.evaluate("Array.from(door.editors).some(each => each.busy)").toBool(),
                                     patience);
            m_kiosk.awaitButton(next);
        };
        const auto lookAtTabs = [&](const QString& page, int count) {
            for (int tab = 0; tab < count; ++tab)
                look(QString("staff-%1-%2").arg(page).arg(tab), {QString("tab-%1").arg(tab)});
        };
        look("staff-collection", {"page-Collection"});
        choose("addContent", "enter");
        look("staff-height", {"digit-2", "digit-6", "digit-0"});
        m_kiosk.tapEach({"enter", "tab-3"});
        choose("addPhotograph", "removePhotograph-1");
        lookAtTabs("piece", 5);
        m_kiosk.tapEach({"tab-2", "label-2"});
        look("staff-story");
        m_kiosk.tapEach({"decline", "saveContent"});
        look("staff-pieces", {"own-0"});
        m_kiosk.tapEach({"cutPattern", "swapped", "swapped"});
        lookAtTabs("pattern", 3);
        m_kiosk.tapEach({"saveContent", "own-0", "tab-1", "addContent"});
        choose("takeColours", "saveContent");
        lookAtTabs("ware", 4);
        m_kiosk.tapEach({"discard", "confirm"});
        look("staff-many", {"tab-3"});
    }

    /// It is the first on the shelf, and has a decoration to trace.
    static void addOwnPiece(const DataFolder& folder)
    {
        const QTemporaryDir bench;
        const Pot pot = specimen("neck-amphora");
        PieceDraft draft = PieceDraft::traced(
            "Amphora", {.tracing = {pot.form.outline, 0, {}, Viewpoint{{0.56, 0.83}, {0.56, 0.17}}, true},
                        .picture = photographOf(pot)});
        draft.keys["ware"] = "longquan";
        draft.label.set("accession", "en", "1921.7");
        installPiece(folder, draft.writeInto(bench.path(), {}));
    }

    static QString stocked(const QTemporaryDir& folder)
    {
        Gallery gallery{DataFolder(folder.path())};
        for (const GlazeLibrary glazes; const Glaze& glaze : glazes.all())
            gallery.keep(sampleOf(glaze), {}, Visibility::Shown, 0);
        addOwnPiece(DataFolder(folder.path()));
        writeDraft(DataFolder(folder.path()).draftPath(), {sampleOf(shipped("jun")), {"admire", "meiping", "en"}});
        Counts counts(DataFolder(folder.path()).countsPath());
        const QStringList glazes = GlazeLibrary().ids();
        for (int visit = 0; visit < 300; ++visit) {
            counts.add(QDate::currentDate().addDays(-visit * visit % 29),
                       {{"visits", "all"},
                        {"reached", visit % 3 == 0 ? "knead" : "shape"},
                        {"minutes", "2 to 3"},
                        {"glaze", glazes[visit * visit % glazes.size()]},
                        {"language", visit % 4 == 0 ? "ar" : "de"}});
        }
        return folder.path();
    }

    void chooseAccess()
    {
        m_kiosk.evaluate(
            QString("Access.calm = true; Access.largeText = Access.low = Access.buttons = %1").arg(m_highest > 0));
        m_kiosk.waitForFade();
    }

    void startOver()
    {
        m_kiosk.flow().abandon();
        chooseAccess();
    }

    void share()
    {
        Counts counts(m_folder.filePath("annex.sqlite"));
        const Identity annex{Identity::fresh().id, "Annex"};
        counts.claim(annex.id, annex.name);
        counts.add(QDate::currentDate(), {{"visits", "all"}});
        Office(*folderTarget(m_server.path()))
            .file({.kiosk = annex.id,
                   .name = annex.name,
                   .time = QDateTime::currentDateTime().addDays(-3),
                   .isRunning = true},
                  {}, counts);
        m_kiosk.evaluate("Settings.set('public_address', 'https://ceramics.museum.example/pottery')");
        m_kiosk.evaluate(QString("Settings.set('server', '%1')").arg(m_server.path()));
    }

    void look(const QString& screen, const QStringList& taps = {})
    {
        m_kiosk.tapEach(taps);
        QQuickWindow& window = *m_kiosk.window();
        for (const QString& language : m_languages) {
            m_kiosk.speak(language);
            m_kiosk.waitFrames(1);
            QStringList faults = layoutFaults(window) + buttonFaults(window, m_leastPixels, m_highest);
            if (language == "en")
                faults += contrastFaults(window);
            for (const QString& fault : faults)
                qInfo().noquote() << QString("%1 in %2: %3").arg(screen, language, fault);
            m_faults += static_cast<int>(faults.size());
            if (const QString folder = qEnvironmentVariable("POTTERY_SCREENS"); !folder.isEmpty())
                window.grabWindow().save(
                    QString("%1/%2-%3-%4.jpg").arg(folder, QTest::currentDataTag(), language, screen));
        }
        m_kiosk.speak("en");
    }

    QTemporaryDir m_folder;
    QTemporaryDir m_server;
    RunningKiosk m_kiosk;
    QStringList m_languages;
    double m_leastPixels;
    double m_highest;
    int m_faults = 0;
};

} // namespace

class LayoutTest : public QObject
{
    Q_OBJECT

private slots:
    void everyScreenFitsInEveryLanguage_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<double>("inches");
        QTest::addColumn<bool>("isEasier");
        QTest::addColumn<QStringList>("languages");
        const QStringList all = Languages::codesWith({});
        QTest::newRow("landscape") << QSize(1280, 720) << 24.0 << false << all;
        QTest::newRow("portrait") << QSize(720, 1280) << 24.0 << false << all;
        QTest::newRow("easier-landscape") << QSize(1280, 720) << 13.0 << true << all;
        QTest::newRow("easier-portrait") << QSize(720, 1280) << 13.0 << true << all;
        QTest::newRow("squarish") << QSize(1280, 1024) << 17.0 << true << QStringList{"de"};
        QTest::newRow("4K") << QSize(3840, 2160) << 55.0 << false << QStringList{"de"};
    }
    void everyScreenFitsInEveryLanguage()
    {
        QFETCH(const QSize, size);
        QFETCH(const double, inches);
        QFETCH(const bool, isEasier);
        QFETCH(const QStringList, languages);
        QCOMPARE(Tour(size, inches, isEasier, languages).throughTheVisit(), 0);
    }

    void everyStaffPageFitsInEveryLanguage_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("landscape") << QSize(1280, 720);
        QTest::newRow("portrait") << QSize(720, 1280);
    }
    void everyStaffPageFitsInEveryLanguage()
    {
        QFETCH(const QSize, size);
        QCOMPARE(Tour(size, 13, false, Languages::codesWith({})).throughTheStaffScreen(), 0);
    }

    void wordsGrowByHalfAndComeDown_data() { everyStaffPageFitsInEveryLanguage_data(); }
    void wordsGrowByHalfAndComeDown()
    {
        QFETCH(const QSize, size);
        RunningKiosk kiosk({.window = size, .start = "shape"});
        const auto textOf = [&](const QString& words) {
            const QList<QQuickItem*> items = kiosk.visible();
            return *std::ranges::find_if(items, [&](const QQuickItem* item) {
                return item->inherits("QQuickText") && item->property("text").toString().startsWith(words);
            });
        };
        const auto sizeOf = [&](const QString& words) {
            const QQuickItem* text = textOf(words);
            const double pixels = text->property("fontInfo").value<QJSValue>().property("pixelSize").toNumber();
            return text->mapRectToScene({0, 0, 1, pixels}).height();
        };
        QMap<QString, double> usual;
        for (const char* words : {"Shape your pot", "Pull outward", "Height", "cm", "Hand"})
            usual[words] = sizeOf(words);
        QVERIFY(kiosk.placeOf(*textOf("Pull outward")).y() < 0.25);
        kiosk.tapEach({"access", "largeText", "low", "close"});
        QTRY_VERIFY(kiosk.visible("largeText").isEmpty());
        for (const QString& words : usual.keys())
            QVERIFY2(sizeOf(words) >= 1.5 * usual[words], qPrintable(words));
        QVERIFY(kiosk.placeOf(*textOf("Pull outward")).y() > 0.4);
    }

    void theChecksFindFaults()
    {
        const RunningKiosk kiosk;
        kiosk.evaluate("Qt.createQmlObject(`import QtQuick; Text { x: 1100; y: 660; width: 40; font.pixelSize: 30;"
                       "text: 'Porzellan'; wrapMode: Text.Wrap; color: '#c09060' }`, root.contentItem)");
        kiosk.waitFrames();
        const QString faults = (layoutFaults(*kiosk.window()) + buttonFaults(*kiosk.window(), 99, 700)).join('\n');
        for (const char* fault : {"off the screen", "breaks a word", "overlaps", "too small", "too high"})
            VERIFY_CONTAINS(faults, fault);
        kiosk.evaluate("Qt.createQmlObject(`import QtQuick; Text { text: 'Dim'; color: '#333' }`, root.contentItem)");
        VERIFY_CONTAINS(contrastFaults(*kiosk.window()).join('\n'), "Dim");
    }
};

REGISTER_GUI_TEST(LayoutTest)
#include "LayoutTest.moc"
