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

    /// Qt makes a new texture whenever a Texture's data changes, and 6.4 keeps its bindings to the old one for good.
    void aWetRingShowsWhereItIsWithoutANewTexture()
    {
        const RunningKiosk kiosk;
        kiosk.evaluate("Access.calm = true");
        kiosk.settle();
        const auto allData = [&] {
            QByteArrayList all;
            for (const QObject* object : kiosk.window()->findChildren<QObject*>()) {
                if (const auto* data = object->property("textureData").value<QQuick3DTextureData*>())
                    all.append(data->textureData());
            }
            return all;
        };
        const auto clayAt = [&](double height) {
            const QImage picture = kiosk.window()->grabWindow();
            const QPointF place = kiosk.placeOf({0, height, 60});
            return picture.pixelColor(qRound(place.x() * picture.width()), qRound(place.y() * picture.height()));
        };
        const QByteArrayList data = allData();
        const QColor low = clayAt(25);
        const QColor high = clayAt(95);
        Ripples::Rows rows;
        std::fill_n(rows.begin(), rows.size() / 2, Ripples::Row{.wetness = 1});
        kiosk.controller().property("rippleTexture").value<RippleTexture*>()->show(rows);
        kiosk.waitFrames();
        QVERIFY(clayAt(25) != low && clayAt(95) == high);
        QVERIFY(!data.isEmpty() && allData() == data);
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
