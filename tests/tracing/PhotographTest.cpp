#include "glaze/Portrait.h"
#include "support/Check.h"
#include "support/Register.h"
#include "support/Specimens.h"
#include "support/Traced.h"

using namespace pottery;

class PhotographTest : public QObject
{
    Q_OBJECT

private slots:
    void photographs_data()
    {
        QTest::addColumn<QString>("ware");
        QTest::addColumn<QColor>("ground");
        QTest::addColumn<double>("tilt");
        QTest::addColumn<QString>("parts");
        QTest::newRow("meiping") << "longquan" << QColor(0xb9b4aa) << 4.0 << "";
        QTest::newRow("yuhuchun") << "blue-and-white" << QColor(0x282624) << -3.0 << "";
        QTest::newRow("jar") << "jun" << QColor(0xc8b89a) << 0.0 << "";
        QTest::newRow("mug") << "samian" << QColor(0xd0d0d0) << 0.0 << "handle 1";
        QTest::newRow("neck-amphora") << "black-figure" << QColor(0xa0a4a8) << 0.0 << "handle 2";
    }

    void photographs()
    {
        QFETCH(const QString, ware);
        QFETCH(const QColor, ground);
        QFETCH(const double, tilt);
        QFETCH(const QString, parts);
        const Pot pot = specimen(QTest::currentDataTag(), ware);
        const Reading reading = traceOf(photographOf(pot, ground, tilt), "jpg");
        QCOMPARE(reading.refusal.text(), "");
        QVERIFY(reading.tracing.isPhotograph);
        VERIFY_NEAR(strayOf(reading.tracing.outline, pot.form.outline), 0, 0.05);
        QCOMPARE(partsIn(reading), parts);
    }

    void theHolesOfTwoHandlesAreOpenAtAnySize()
    {
        const QImage photograph = photographOf(specimen("neck-amphora", "black-figure"), 0xa0a4a8);
        for (const int margin : {8, 15, 22, 30, 36}) {
            const QImage closer = photograph.copy(photograph.rect().adjusted(0, 0, -2 * margin, -margin));
            QCOMPARE(partsIn(traceOf(closer, "jpg")), "handle 2");
        }
    }

    void aSmoothPotSeenFromCloseByKeepsItsFootAndGetsNoRidges()
    {
        for (const char* ware : {"copper-red", "blue-and-white", "longquan"}) {
            const Pot pot = specimen("meiping", ware);
            const Outline traced = traceOf(portraitOnSweep(pot, mapsOf(pot, 512), 500).image, "jpg").tracing.outline;
            QVERIFY(!traced.empty());
            const auto radiusOf = [](const Outline& outline, double share) {
                return radiusAt(outline, share * heightOf(outline)) / heightOf(outline);
            };
            VERIFY_NEAR(radiusOf(traced, 0.005) / radiusOf(pot.form.outline, 0.005), 1, 0.2);
            for (int step = 20; step < 70; ++step) {
                const auto at = [&](int by) { return radiusOf(traced, (step + by) / 100.0); };
                VERIFY_NEAR(at(-1) - 2 * at(0) + at(1), 0, 0.003);
            }
        }
    }

    void paintNearTheEdgeDoesNotDrawTheOutlineIn()
    {
        Pot pot = specimen("meiping", "blue-and-white");
        const Maps maps = mapsOf(pot, 512);
        for (pot.seed = 0; pot.seed < 8; ++pot.seed) { // each has another ground
            const Outline traced = traceOf(portraitOnSweep(pot, maps, 500).image, "jpg").tracing.outline;
            QVERIFY(!traced.empty());
            for (int step = 20; step < 70; ++step) {
                const double share = step / 100.0;
                VERIFY_NEAR(radiusAt(traced, share * heightOf(traced)) / heightOf(traced),
                            radiusAt(pot.form.outline, share * pot.form.height()) / pot.form.height(), 0.012);
            }
        }
    }

    void studioPhotographs_data()
    {
        QTest::addColumn<QString>("piece");
        QTest::addColumn<QString>("ware");
        QTest::newRow("a mouth seen edge on stays open") << "warming-bowl"
                                                         << "ru";
        QTest::newRow("a round shoulder is no mouth") << "jar"
                                                      << "jun";
        QTest::newRow("a spout and a handle are no shoulder") << "melon-ewer"
                                                              << "qingbai";
        QTest::newRow("the holes of two handles are open") << "neck-amphora"
                                                           << "red-figure";
        QTest::newRow("a rounded heel is no point") << "yangshao-basin"
                                                    << "yangshao";
    }

    void studioPhotographs()
    {
        QFETCH(const QString, piece);
        QFETCH(const QString, ware);
        const auto mouthOf = [](const Outline& outline) { return outline.back().radius / widestRadius(outline); };
        Pot pot = specimen(piece, ware);
        const Maps maps = mapsOf(pot, 512);
        for (pot.seed = 0; pot.seed < 3; ++pot.seed) {
            const Outline traced = traceOf(portraitOnSweep(pot, maps, 500).image, "jpg").tracing.outline;
            QVERIFY(!traced.empty());
            VERIFY_NEAR(strayOf(traced, pot.form.outline), 0, 0.08);
            VERIFY_NEAR(mouthOf(traced), mouthOf(pot.form.outline), 0.15);
        }
    }

    void theMarginsOfAPrintAreNotItsGround()
    {
        const Pot pot = specimen("meiping", "copper-red");
        const QImage photograph = photographOf(pot, 0x707070);
        QImage page(photograph.size() + QSize(400, 260), QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter(&page).drawImage(240, 110, photograph);
        const Outline traced = traceOf(page, "jpg").tracing.outline;
        QVERIFY(!traced.empty());
        VERIFY_NEAR(strayOf(traced, pot.form.outline), 0, 0.05);
    }

    void aStraightWallIsNoMarginAndALevelFootRingStays()
    {
        // A shaded tankard on white, seen level with its foot.
        QImage picture(360, 520, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        QLinearGradient glaze(70, 0, 290, 60);
        glaze.setStops({{0, QColor(0x402010)}, {0.4, QColor(0xb06030)}, {1, QColor(0x301808)}});
        painter.setPen(Qt::NoPen);
        painter.setBrush(glaze);
        painter.drawEllipse(70, 25, 220, 30);
        painter.drawRects(QList<QRect>{{70, 40, 220, 428}, {105, 468, 150, 12}});
        for (const QImage& each : {picture, picture.copy(68, 0, 292, 520)}) {
            const Reading reading = traceOf(each, "jpg");
            QCOMPARE(reading.refusal.text(), "");
            QVERIFY(reading.tracing.isPhotograph);
            const Outline& traced = reading.tracing.outline;
            VERIFY_NEAR(widestRadius(traced) / heightOf(traced), 0.25, 0.01);
            VERIFY_NEAR(radiusAt(traced, 0.012 * heightOf(traced)) / widestRadius(traced), 75.0 / 110, 0.06);
        }
    }

    void aCylinderIsAPotButAPrintIsNot()
    {
        Pot cylinder = specimen("meiping", "copper-red");
        cylinder.form = startingCylinder();
        QCOMPARE(traceOf(photographOf(cylinder), "jpg").refusal.text(), "");
        QImage wall = photographOf(cylinder);
        QLinearGradient ink(200, 80, 500, 560);
        ink.setStops({{0, Qt::darkBlue}, {1, Qt::darkRed}});
        QPainter(&wall).fillRect(150, 70, 450, 500, ink);
        VERIFY_CONTAINS(traceOf(wall, "jpg").refusal.text(), "no pot");
    }
};

REGISTER_GUI_TEST(PhotographTest)
#include "PhotographTest.moc"
