#include "exports/Keepsakes.h"
#include "glaze/Encoded.h"
#include "support/Check.h"
#include "support/Glazed.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"

using namespace pottery;

namespace
{

/// The names of the visible things that begin so, without that.
QStringList offered(const RunningKiosk& kiosk, const QString& prefix)
{
    QStringList names;
    for (const QQuickItem* item : kiosk.visible()) {
        if (item->objectName().startsWith(prefix))
            names.append(item->objectName().sliced(prefix.size()));
    }
    names.sort();
    return names;
}

QString chineseOn(const RunningKiosk& kiosk)
{
    static const QRegularExpression han(R"(\p{Han}|China|Porcelain|Cobalt)");
    for (const QQuickItem* item : kiosk.visible()) {
        if (QString text = item->property("text").toString(); item->inherits("QQuickText") && text.contains(han))
            return text;
    }
    return {};
}

} // namespace

class TraditionsTest : public QObject
{
    Q_OBJECT

private slots:
    void theMuseumsLogoAndColourGoHomeWithAPot()
    {
        const QTemporaryDir root;
        const DataFolder folder(root.path());
        QImage logo(200, 100, QImage::Format_RGB32);
        logo.fill(Qt::magenta);
        folder.store(encoded(logo, "png"), "content/mark.png");
        writeFile(folder.settingsPath(), json("{'logo': 'mark.png', 'accent': '#9fcfb0'}"));
        Keepsakes keepsakes(sampleOf(shipped("ding")), museumAt(folder, ""), "en");
        const QImage card = QImage::fromData(keepsakes.postcard());
        QVERIFY(card.pixelColor(600, 1628).green() < 20 && card.pixelColor(600, 1628).red() > 235);
        VERIFY_NEAR(card.pixelColor(600, 1204).green(), 0xcf, 8);
        VERIFY_CONTAINS(keepsakes.page({}), "--accent: #9fcfb0");
        VERIFY_CONTAINS(keepsakes.page({}), "<img class='logo' alt='' src='data:image/png;base64,");
    }
    void staffChooseOneAndNothingOfTheOthersAppears()
    {
        RunningKiosk kiosk({.start = "knead"});
        kiosk.evaluate("Settings.set('clay', 'porcelain')");
        QVERIFY(!chineseOn(kiosk).isEmpty());
        kiosk.callStaff("Exhibit");
        kiosk.tap("tab-5");
        for (const char* id : {"china", "rome", "ottoman", "netherlands", "japan", "korea", "rhineland"})
            kiosk.tap(QString("tradition-") + id);
        QVERIFY2(!kiosk.visible("tradition-greece").front()->isEnabled(), "The last cannot be taken away.");
        kiosk.tap("tab-4");
        QCOMPARE(offered(kiosk, "offer-"), QStringList({"jug", "kylix", "neck-amphora"}));
        kiosk.tap("lock");

        kiosk.beginAVisit();
        QCOMPARE(offered(kiosk, "clay-"), QStringList{"2"});
        QCOMPARE(kiosk.pot().body, ClayBody::Earthenware);
        const auto visit = [&](const QString& button) {
            kiosk.tap(button);
            QCOMPARE(chineseOn(kiosk), "");
        };
        for (const char* button : {"pieces", "ownShape", "toWheel", "toGlaze"})
            visit(button);
        QCOMPARE(offered(kiosk, "glaze-"), QStringList({"bare", "black-figure", "red-figure"}));
        visit("task-2");
        for (const char* button : {"task-5", "task-3"}) {
            visit(button);
            QVERIFY(offered(kiosk, "motif-greek-").size() >= 6 &&
                    offered(kiosk, "motif-greek-").size() == offered(kiosk, "motif-").size());
        }
        kiosk.settle();
        kiosk.drag({{0.5, 0.5, 0.5, 0.5}});
        const auto border = std::get<Border>(*kiosk.pot().decoration.marks.all().at(0));
        QVERIFY(motifNames.at(border.motif).starts_with("greek") && border.pigment == Pigment::Black);
        for (const char* button : {"toKiln", "light", "skip"})
            visit(button);

        const auto pageAt = [](const QString& folder) {
            return QString(Keepsakes(sampleOf(shipped("bare")), museumAt(DataFolder(folder), ""), "en").page({}));
        };
        QVERIFY(!pageAt(kiosk.dataDir()).contains("素胎") && pageAt(QTemporaryDir().path()).contains("素胎"));
    }

    void whatIsInHandGoesWithItsTradition()
    {
        RunningKiosk kiosk({.start = "glaze"});
        kiosk.tapEach({"task-5", "colours", "pigment-0"});
        kiosk.evaluate("Settings.set('traditions_off', ['china'])");
        kiosk.settle();
        kiosk.drag({{0.5, 0.5, 0.5, 0.5}});
        const auto stamp = std::get<Stamp>(*kiosk.pot().decoration.marks.all().at(0));
        QVERIFY(motifNames.at(stamp.motif).starts_with("greek") && stamp.pigment == Pigment::Black);
    }

    void theOrnamentStaysOverItsHeading()
    {
        const RunningKiosk kiosk({.start = "glaze"});
        kiosk.waitForFade();
        for (const char* language : {"ar", "de", "ar"}) {
            kiosk.speak(language);
            kiosk.waitFrames(4);
            const QImage screen = kiosk.window()->grabWindow();
            const auto goldBetween = [&](int from, int to) {
                int gold = 0;
                for (int i = 0; i < 30 * (to - from); ++i)
                    gold += gapBetween(screen.pixelColor(from + i / 30, 34 + i % 30), QColor(0xe3b778)) < 90 ? 1 : 0;
                return gold;
            };
            QVERIFY2((QString(language) == "ar" ? goldBetween(1180, 1240) : goldBetween(40, 100)) > 30, language);
        }
    }
};

REGISTER_GUI_TEST(TraditionsTest)
#include "TraditionsTest.moc"
