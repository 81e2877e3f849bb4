#include "support/Check.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"

using namespace pottery;

class ScreensTest : public QObject
{
    Q_OBJECT

private slots:
    void wetClayCoversTheCentreAndTurns_data()
    {
        QTest::addColumn<QString>("quality");
        QTest::newRow("light") << "light";
        QTest::newRow("high") << "high";
    }
    void wetClayCoversTheCentreAndTurns()
    {
        QFETCH(const QString, quality);
        const RunningKiosk kiosk({.start = "shape", .quality = quality});
        const auto middle = [&] { return kiosk.window()->grabWindow().copy(590, 310, 100, 100); };
        const QImage before = middle();
        const QColor clay = before.pixelColor(50, 50);
        QVERIFY2(clay.red() > 100 && clay.red() > clay.blue() + 40, qPrintable(clay.name()));
        kiosk.waitFrames(3);
        QVERIFY(middle() != before);
    }

    void languageSwitchesLiveAndLosesNothing()
    {
        RunningKiosk kiosk;
        kiosk.drag({{0.56, 0.5, 0.62, 0.4}});
        const Pot pot = kiosk.pot();
        QVERIFY(kiosk.shows("Shape your pot"));
        kiosk.tapEach({"language", "language-zh_CN"});
        QVERIFY(kiosk.shows("海绵") && !kiosk.shows("Shape your pot"));
        kiosk.tapEach({"language", "language-en"});
        QVERIFY(kiosk.shows("Shape your pot"));
        QVERIFY(kiosk.pot() == pot);
    }

    void startingAgainAsksFirst()
    {
        RunningKiosk kiosk;
        kiosk.drag({{0.56, 0.5, 0.62, 0.4}});
        const Pot pot = kiosk.pot();
        kiosk.tap("restart");
        kiosk.drag({{0.5, 0.28, 0.5, 0.1}}); // on the clay, but behind the question
        kiosk.tap("decline");
        QVERIFY(kiosk.pot() == pot);
    }

    void aLockedKioskStaysOpen()
    {
        const RunningKiosk kiosk({.kiosk = true});
        QVERIFY(!kiosk.window()->close());
        QCOMPARE(kiosk.window()->visibility(), QWindow::FullScreen);
    }
};

REGISTER_GUI_TEST(ScreensTest)
#include "ScreensTest.moc"
