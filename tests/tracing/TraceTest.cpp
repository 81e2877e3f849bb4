#include "collection/Reader.h"
#include "exports/Glb.h"
#include "exports/Stl.h"
#include "mesh/PotMesh.h"
#include "support/Check.h"
#include "support/Refusal.h"
#include "support/Register.h"
#include "support/Specimens.h"
#include "support/Traced.h"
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
    QTemporaryDir m_folder;
};

REGISTER_GUI_TEST(TraceTest)
#include "TraceTest.moc"
