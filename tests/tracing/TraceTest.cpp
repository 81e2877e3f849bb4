#include "collection/Reader.h"
#include "exports/Glb.h"
#include "exports/Stl.h"
#include "glaze/Portrait.h"
#include "mesh/PotMesh.h"
#include "support/Check.h"
#include "support/Refusal.h"
#include "support/Register.h"
#include "support/Specimens.h"
#include "support/Workbook.h"

#include <QMatrix4x4>
#include <QPdfWriter>
#include <QRandomGenerator>
#include <QSvgGenerator>
#include <sys/stat.h>

using namespace pottery;

namespace
{

Outline drawnJar()
{
    return {{45, 0}, {70, 30}, {92, 80}, {100, 130}, {90, 180}, {62, 215}, {55, 240}, {66, 265}};
}

QString partsIn(const Reading& reading)
{
    QStringList parts;
    for (const FoundPart& part : reading.tracing.parts)
        parts.append(QString("%1 %2").arg(readyMadeNames.at(static_cast<size_t>(part.kind)).data()).arg(part.count));
    parts.sort();
    return parts.join(", ");
}

/// Black on white, straight from the side.
QImage shadowOf(const Pot& pot)
{
    const Mesh mesh = meshOf(pot, {});
    QImage shadow(800, 800, QImage::Format_RGB32);
    shadow.fill(Qt::white);
    QPainter painter(&shadow);
    painter.setBrush(Qt::black);
    const double scale = 350 / std::max({mesh.highest.y / 2, mesh.highest.x, -mesh.lowest.x});
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        QPolygonF triangle;
        for (const auto index : std::span(mesh.indices).subspan(i, 3))
            triangle << QPointF(400 + scale * mesh.vertices[index].position[0],
                                750 - scale * mesh.vertices[index].position[1]);
        painter.drawPolygon(triangle);
    }
    return shadow;
}

/// Without the triangles that begin to the right of `most`.
QByteArray objOf(const Mesh& mesh, const QMatrix4x4& placing, float most = INFINITY)
{
    QString text;
    for (const Vertex& vertex : mesh.vertices) {
        const QVector3D place = placing.map(QVector3D(vertex.position[0], vertex.position[1], vertex.position[2]));
        text += QString("v %1 %2 %3\n").arg(place.x()).arg(place.y()).arg(place.z());
    }
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        if (mesh.vertices[mesh.indices[i]].position[0] < most)
            text += QString("f %1 %2 %3\n")
                        .arg(mesh.indices[i] + 1)
                        .arg(mesh.indices[i + 1] + 1)
                        .arg(mesh.indices[i + 2] + 1);
    }
    return text.toUtf8();
}

} // namespace

class TraceTest : public QObject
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
            VERIFY_NEAR(mouthOf(traced), mouthOf(pot.form.outline), 0.3);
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

    void halfSections_data()
    {
        QTest::addColumn<bool>("hasHandle");
        QTest::addColumn<double>("tilt");
        QTest::newRow("png") << false << 0.0;
        QTest::newRow("jpg") << true << 2.0;
        QTest::newRow("tif") << true << 0.0;
        QTest::newRow("svg") << true << 0.0;
        QTest::newRow("pdf") << false << 0.0;
    }

    void halfSections()
    {
        QFETCH(const bool, hasHandle);
        QFETCH(const double, tilt);
        const QString path = m_folder.filePath(QString("section.") + QTest::currentDataTag());
        const Outline truth = drawnJar();
        const auto drawOn = [&](QPaintDevice& page) {
            QPainter painter(&page);
            drawHalfSection(painter, truth, 6, hasHandle);
        };
        if (path.endsWith("svg")) {
            QSvgGenerator page;
            page.setFileName(path);
            page.setViewBox(QRect(0, 0, 200, 300)); // the drawing is mostly off it
            drawOn(page);
        } else if (path.endsWith("pdf")) {
            QPdfWriter page(path);
            page.setResolution(150);
            drawOn(page);
        } else {
            halfSectionOf(truth, 6, hasHandle, 0, tilt).save(path);
        }
        Reading reading = traceApart(path);
        QCOMPARE(reading.refusal.text(), "");
        QVERIFY(!reading.tracing.isPhotograph);
        VERIFY_NEAR(strayOf(reading.tracing.outline, truth), 0, 0.015);
        QCOMPARE(partsIn(reading), hasHandle ? "handle 1" : "");
        reading.tracing.scale(heightOf(truth) / heightOf(reading.tracing.outline));
        VERIFY_NEAR(reading.tracing.wall, 6, 1);
    }

    void aTeapotsSilhouetteHasASpoutAndAHandle()
    {
        const Pot pot = specimen("teapot");
        Pot open = pot;
        open.handwork.additions.pop_back();
        const Reading reading = traceOf(shadowOf(open), "png");
        QCOMPARE(partsIn(reading), "handle 1, spout 1");
        VERIFY_NEAR(strayOf(reading.tracing.outline, pot.form.outline), 0, 0.04);
    }

    void whatIsNoWholePotGetsNoOutline()
    {
        VERIFY_CONTAINS(traceOf(halfSectionOf(drawnJar(), 6, false, 130), "png").refusal.text(), "only part of a pot");
        QImage half = shadowOf(specimen("meiping"));
        QPainter(&half).fillRect(half.width() / 2, 0, half.width(), half.height(), Qt::white);
        VERIFY_CONTAINS(traceOf(half, "png").refusal.text(), "sherd");

        QImage none(400, 300, QImage::Format_RGB32);
        none.fill(Qt::gray);
        VERIFY_CONTAINS(traceOf(none, "jpg").refusal.text(), "no pot");
        QRandomGenerator random(1);
        QImage blots(12, 9, QImage::Format_RGB32);
        std::generate_n(reinterpret_cast<QRgb*>(blots.bits()), 12 * 9, [&] { return random.generate() | 0xff000000; });
        VERIFY_CONTAINS(
            traceOf(blots.scaled(400, 300, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), "jpg").refusal.text(),
            "shows no");
    }

    void scans_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const Pot mug = specimen("mug");
        QMatrix4x4 anyhow;
        anyhow.translate(30, -7, 12);
        anyhow.rotate(125, 1, 2, 0.5);
        anyhow.scale(0.1F);
        QTest::newRow("obj") << objOf(meshOf(mug, {}), anyhow);
        QTest::newRow("stl") << stlOf(mug);
        QTest::newRow("glb") << glbOf(mug, mapsOf(mug, 64));
    }

    void scans()
    {
        QFETCH(const QByteArray, bytes);
        const QString path = m_folder.filePath(QString("mug.") + QTest::currentDataTag());
        writeFile(path, bytes);
        const Reading reading = traceApart(path);
        const Outline truth = specimen("mug").form.outline;
        VERIFY_NEAR(heightOf(reading.tracing.outline) / heightOf(truth), 1, 0.02);
        VERIFY_NEAR(strayOf(reading.tracing.outline, truth), 0, 0.02);
        VERIFY_NEAR(reading.tracing.wall, pieceWall, 1);
        QCOMPARE(partsIn(reading), "handle 1");
    }

    void halfAScanIsRefused()
    {
        writeFile(m_folder.filePath("half.obj"), objOf(meshOf(specimen("jar"), {}), {}, 0));
        VERIFY_CONTAINS(refusalOf([&] { traceApart(m_folder.filePath("half.obj")); }), "half a pot");
    }

    void aWorkbookIsReadFromTheSheetThatHasTheOutline()
    {
        writeWorkbook(m_folder.filePath("jar.xlsx"),
                      {{"Height (cm)", "Radius (cm)"}, {"0", "3"}, {"5", "7.05"}, {"12", "4"}});
        QVERIFY(traceApart(m_folder.filePath("jar.xlsx")).tracing.outline == Outline({{30, 0}, {70.5, 50}, {40, 120}}));
        writeWorkbook(m_folder.filePath("bad.xlsx"), {{"Height", "Radius"}, {"0", "30"}, {"50", "wide"}});
        VERIFY_CONTAINS(refusalOf([&] { traceApart(m_folder.filePath("bad.xlsx")); }), "bad.xlsx: line 5: \"wide\"");
    }

    void aDamagedFileIsNamedForWhatItIs_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("a.jpg") << "is not a picture that can be read";
        QTest::newRow("a.svg") << "is not a drawing that can be read";
        QTest::newRow("a.pdf") << "is not a drawing that can be read";
        QTest::newRow("a.xlsx") << "is damaged";
        QTest::newRow("a.ply") << "is not a scan that can be read";
        QTest::newRow("a.heic") << "is of a kind that cannot be read";
    }

    void aDamagedFileIsNamedForWhatItIs()
    {
        QFETCH(const QString, cause);
        const QString path = m_folder.filePath(QTest::currentDataTag());
        writeFile(path, "\x01\x02 broken");
        VERIFY_CONTAINS(refusalOf([&] { traceApart(path); }), path + ": " + cause);
    }

    void aReaderThatHangsCanBeStopped()
    {
        const QString pipe = m_folder.filePath("endless.csv");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        std::stop_source stop;
        stop.request_stop();
        VERIFY_CONTAINS(refusalOf([&] { traceApart(pipe, stop.get_token()); }), "Stopped");
        QVERIFY(!Reading::unpacked(Reading{.text = "cut short"}.packed().chopped(3)));
    }

private:
    Reading traceOf(const QImage& picture, const QString& ending)
    {
        picture.save(m_folder.filePath("picture." + ending), nullptr, 90);
        if (const QString folder = qEnvironmentVariable("POTTERY_SCREENS"); !folder.isEmpty())
            picture.save(QString("%1/%2-%3.png").arg(folder, QTest::currentTestFunction(), QTest::currentDataTag()));
        return traceApart(m_folder.filePath("picture." + ending));
    }

    QTemporaryDir m_folder;
};

REGISTER_GUI_TEST(TraceTest)
#include "TraceTest.moc"
