#include "formats/Files.h"
#include "storage/SettingsStore.h"
#include "support/Check.h"
#include "support/Pictures.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"

#include <QLibraryInfo>
#include <QRegularExpression>

using namespace pottery;

namespace
{

bool offers(const RunningKiosk& kiosk, const QString& button)
{
    return !kiosk.visible(button).isEmpty();
}

bool showsColour(const RunningKiosk& kiosk, const QString& item, const QColor& colour)
{
    const QQuickItem* found = kiosk.visible(item).value(0);
    return found != nullptr &&
           kiosk.window()->grabWindow().pixelColor(found->mapToScene({found->width() / 2, 5}).toPoint()) == colour;
}

bool qtHasScreenKeyboard()
{
    return QDir(QLibraryInfo::path(QLibraryInfo::QmlImportsPath)).exists("QtQuick/VirtualKeyboard");
}

void typeOnScreen(RunningKiosk& kiosk, const QString& letters)
{
    for (const QChar letter : letters) {
        if (!qtHasScreenKeyboard()) {
            QTRY_VERIFY(kiosk.window()->isActive());
            QTest::keyClick(kiosk.window(), letter.toLatin1());
            continue;
        }
        QQuickItem* key = nullptr;
        const auto isThere = [&] {
            for (QQuickItem* item : kiosk.visible())
                key = item->property("key") == letter.toUpper().unicode() && item->width() > 0 ? item : key;
            return key != nullptr;
        };
        QTRY_VERIFY_WITH_TIMEOUT(isThere(), patience);
        kiosk.waitFrames();
        kiosk.drag({{kiosk.placeOf(*key), kiosk.placeOf(*key)}}, 1);
    }
}

} // namespace

/// What the Exhibit and Display pages do for a visitor.
class SettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void theMuseumsNameLogoAndColourGreetVisitorsAndLast()
    {
        const QTemporaryDir root;
        const QTemporaryDir stick;
        QImage logo(40, 20, QImage::Format_RGB32);
        logo.fill(Qt::cyan);
        QVERIFY(logo.save(stick.filePath("ours.png")));
        {
            RunningKiosk kiosk({.dataDir = root.path()});
            kiosk.callStaff("Exhibit");
            kiosk.tapEach({"accent-3", "chooseLogo"});
            kiosk.browseTo(stick.path());
            kiosk.tapEach({"entry-ours.png", "museumName"});
            kiosk.visible("textInput").front()->setProperty("text", "<b>Clay</b> & co");
            kiosk.tap("confirm");
        }
        RunningKiosk kiosk({.dataDir = root.path()});
        QTRY_VERIFY(showsColour(kiosk, "logo", Qt::cyan) && showsColour(kiosk, "begin", QColor("#9cbdf0")));
        QVERIFY(kiosk.shows("<b>Clay</b> & co"));
        for (const QQuickItem* item : kiosk.visible())
            QVERIFY(!item->inherits("QQuickText") || item->property("textFormat").toInt() == Qt::PlainText);

        kiosk.callStaff("Exhibit");
        kiosk.tapEach({"defaults", "confirm", "lock"});
        QTRY_VERIFY(showsColour(kiosk, "begin", QColor("#e3b778")));
        QVERIFY(!offers(kiosk, "logo") && !kiosk.shows("& co"));
    }

    void defaultsPutBackOneTabAlone()
    {
        const QTemporaryDir root;
        const QVariantMap chosen{{"museum_name", "Ours"},
                                 {"language", "de"},
                                 {"offer_kneading", false},
                                 {"glazes_off", QStringList{"jun"}},
                                 {"pieces_off", QStringList{"gu"}}};
        SettingsStore(DataFolder(root.path())).change(chosen);
        RunningKiosk kiosk({.dataDir = root.path()});
        kiosk.callStaff("Exhibit");
        QVariantMap expected = usualSettings();
        expected.insert(chosen);
        for (const auto& [tab, key] : QList<std::pair<int, QString>>{
                 {2, "offer_kneading"}, {4, "pieces_off"}, {3, "glazes_off"}, {1, "language"}, {0, "museum_name"}}) {
            kiosk.tapEach({QString("tab-%1").arg(tab), "defaults", "confirm"});
            expected[key] = usualSettings()[key];
            QCOMPARE(SettingsStore::inspect(DataFolder(root.path())).values, expected);
        }
    }

    void aLogoFromAPhoneIsUprightAndWhatIsWrongIsOnStatus()
    {
        const QTemporaryDir root;
        QVERIFY(QDir(root.path()).mkdir("content"));
        writeFile(root.filePath("content/logo.jpg"), sidewaysPhotograph());
        writeFile(root.filePath("content/flagon.json.txt"), "{}");
        writeFile(root.filePath("settings.json"), json("{'logo': 'logo.jpg'}"));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("flagon.json.txt"));
        RunningKiosk kiosk({.dataDir = root.path()});
        QTRY_VERIFY(offers(kiosk, "logo"));
        const QQuickItem* logo = kiosk.visible("logo").front();
        VERIFY_NEAR(logo->width() / logo->height(), 3, 0.05);
        QVERIFY2(logo->implicitHeight() >= logo->height() - 1, "It is not blown up.");
        kiosk.callStaff("Status");
        kiosk.tap("tab-1");
        QVERIFY(kiosk.shows("Rename it to flagon.json"));
    }

    void languagesAreOfferedAndOneComesFirst()
    {
        RunningKiosk kiosk({.language = "es"});
        kiosk.callStaff("Exhibit");
        kiosk.tapEach({"tab-1", "offer-zh_TW", "first-de", "lock"});
        QCOMPARE(kiosk.evaluate("Languages.current"), "de");
        kiosk.tap("language");
        QVERIFY(offers(kiosk, "language-zh_CN") && !offers(kiosk, "language-zh_TW"));
    }

    void glazesAndPiecesCanBeWithheld()
    {
        RunningKiosk kiosk;
        const QString first = kiosk.evaluate("root.pieces.idAt(0)").toString();
        const QString name = kiosk.evaluate("root.pieces.nameOf(0, 'en')").toString();
        kiosk.callStaff("Exhibit");
        kiosk.tapEach({"tab-3", "offer-jun", "tab-4", "offer-" + first, "lock", "begin", "pieces"});
        QVERIFY(kiosk.awaitButton("copyPiece") != nullptr && !kiosk.shows(name));
        kiosk.tapEach({"ownShape", "toWheel", "toGlaze", "glaze-ru"});
        QVERIFY(!offers(kiosk, "glaze-jun"));
    }

    void stepsCanBeLeftOut()
    {
        RunningKiosk kiosk;
        kiosk.callStaff("Exhibit");
        kiosk.tapEach({"tab-2", "offer_kneading", "offer_decorating", "lock", "begin"});
        QCOMPARE(kiosk.step(), "shape");
        kiosk.tapEach({"toGlaze", "glaze-ru"});
        QVERIFY(!offers(kiosk, "task-2"));

        kiosk.flow().abandon();
        kiosk.callStaff("Exhibit");
        kiosk.tapEach({"tab-2", "offer_glazing", "offer_keeping", "lock", "begin", "toGlaze"});
        QCOMPARE(kiosk.step(), "kiln");
        kiosk.tapEach({"light", "skip", "zoom"});
        QVERIFY(!offers(kiosk, "save"));
    }

    void theIdleTimesAreTheMuseums()
    {
        const QTemporaryDir root;
        writeFile(root.filePath("settings.json"), json("{'idle_seconds': 5, 'warning_seconds': 6}"));
        const RunningKiosk kiosk({.dataDir = root.path(), .start = "shape"});
        QTRY_VERIFY_WITH_TIMEOUT(offers(kiosk, "stillHere"), patience);
        QVERIFY(kiosk.evaluate("presence.quietFor >= 5 && presence.quietFor < 60").toBool());
        QTRY_COMPARE_WITH_TIMEOUT(kiosk.step(), "attract", patience);
        QVERIFY(kiosk.evaluate("presence.quietFor >= 11 && presence.quietFor < 25").toBool());
    }

    void qualityAndScreenSizeApplyAtOnce()
    {
        RunningKiosk kiosk({.start = "shape", .quality = "light"});
        const QObject* environment = kiosk.visible("view").front()->property("environment").value<QObject*>();
        QCOMPARE(environment->property("antialiasingMode").toInt(), 0);
        kiosk.callStaff("Display");
        kiosk.tap("quality-1");
        QVERIFY(environment->property("antialiasingMode").toInt() != 0);

        const double before = kiosk.visible("lock").front()->height();
        for (int inches = 24; inches > 13; --inches)
            kiosk.tap("screen_inches-less");
        QVERIFY(kiosk.visible("lock").front()->height() > before);
        VERIFY_NEAR(kiosk.visible("lock").front()->height() * 13 * 25.4 / std::hypot(1280, 720), 15.1, 0.2);
    }

    void touchSheetsAndKeyboardTurnWithThePicture_data()
    {
        QTest::addColumn<int>("quarters");
        for (int quarters = 0; quarters < 4; ++quarters)
            QTest::addRow("%d", 90 * quarters) << quarters;
    }
    void touchSheetsAndKeyboardTurnWithThePicture()
    {
        QFETCH(const int, quarters);
        RunningKiosk kiosk;
        kiosk.drag({{0.56, 0.3, 0.57, 0.3}});
        kiosk.callStaff("Display");
        kiosk.tapEach({QString("rotation-%1").arg(quarters), "page-Exhibit", "museumName"});
        typeOnScreen(kiosk, "qm");
        for (const char* name : {qtHasScreenKeyboard() ? "keyboard" : "textInput", "confirm"})
            QCOMPARE(kiosk.visible(name).front()->itemTransform(nullptr, nullptr).map(QLineF(0, 0, 1, 0)).angle(),
                     (360 - 90 * quarters) % 360);
        kiosk.tap("confirm");
        QCOMPARE(kiosk.evaluate("Settings.values.museum_name").toString().toLower(), "qm");

        kiosk.tap("lock");
        kiosk.takeLump();
        kiosk.settle();
        kiosk.drag({{kiosk.placeOf({65, 80, 0}), kiosk.placeOf({90, 80, 0})}});
        VERIFY_NEAR(radiusAt(kiosk.pot().form.outline, 80), 90, 0.5);
        if (!qtHasScreenKeyboard())
            QSKIP("This Qt has no keyboard for the screen, so a real one was used.");
    }

    void theTouchTestRingsEveryContactAndFlagsAStuckOne()
    {
        RunningKiosk kiosk;
        kiosk.callStaff("Display");
        kiosk.tap("testTouch");
        int move = 0;
        for (const QDeadlineTimer end(patience); !kiosk.shows("Stuck: 1") && !end.hasExpired(); ++move)
            kiosk.hold({{1, {0.1, 0.8}}, {2, {0.9, 0.2 + 0.1 * (move % 2)}}});
        QVERIFY(kiosk.shows("Contacts: 2 · Stuck: 1"));
        QCOMPARE(kiosk.visible("fingerMark").size(), 2);
        kiosk.hold({});
        QVERIFY(kiosk.shows("Contacts: 0"));
    }

    void aBadValueIsNamedOnTheStatusPage()
    {
        RunningKiosk kiosk;
        writeFile(kiosk.dataDir() + "/settings.json", json("{'rotation': 45, 'museum_name': 'By hand'}"));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("rotation must be"));
        kiosk.callStaff("Status");
        kiosk.tap("tab-1");
        QVERIFY(kiosk.shows("settings.json: rotation must be one of"));
        kiosk.tap("page-Exhibit");
        QVERIFY(kiosk.shows("By hand"));
    }
};

REGISTER_GUI_TEST(SettingsTest)
#include "SettingsTest.moc"
