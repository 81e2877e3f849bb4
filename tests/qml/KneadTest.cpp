#include "support/Check.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"

#include <QQmlComponent>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QtEndian>

using namespace pottery;

namespace
{

double heightOf(const Block& block)
{
    const QByteArray bytes = block.geometry()->vertexData();
    float top = 0;
    for (qsizetype at = 0; at < bytes.size(); at += sizeof(Vertex))
        top = std::max(top, qFromUnaligned<float>(bytes.constData() + at + sizeof(float)));
    return top;
}

} // namespace

class KneadTest : public QObject
{
    Q_OBJECT

private slots:
    void aFingerAtTheCentreDentsTheBlockAndThenItRests()
    {
        RunningKiosk kiosk({.start = "knead"});
        Block& block = *kiosk.controller().block();
        const QByteArray before = block.geometry()->vertexData();
        kiosk.drag({{0.5, 0.5, 0.5, 0.5}}, 1);
        QTRY_VERIFY(block.roundness() > 0);
        QVERIFY(block.geometry()->vertexData() != before);
        QVERIFY(kiosk.pot().form == startingCylinder());

        const auto rests = [&] {
            const QSignalSpy changes(block.geometry(), &MeshGeometry::meshChanged);
            kiosk.waitFrames(5);
            return changes.isEmpty();
        };
        QTRY_VERIFY_WITH_TIMEOUT(rests(), 30'000);
    }

    void theChosenLumpBecomesTheCylinder()
    {
        RunningKiosk kiosk({.start = "knead"});
        const double medium = heightOf(*kiosk.controller().block());
        const QColor red = kiosk.window()->grabWindow().pixelColor(640, 360);
        kiosk.tap("clay-0");
        kiosk.tap("lump-2");
        QTRY_VERIFY(heightOf(*kiosk.controller().block()) > 1.24 * medium);
        QVERIFY(kiosk.window()->grabWindow().pixelColor(640, 360).saturation() < red.saturation() / 2);

        kiosk.tap("toWheel");
        QTRY_COMPARE_WITH_TIMEOUT(kiosk.step(), "shape", 60'000);
        QVERIFY(kiosk.pot().form == startingCylinder({}, LumpSize::Large));
        QCOMPARE(kiosk.pot().body, ClayBody::Porcelain);
        QVERIFY(!kiosk.controller().workpiece()->canUndo());
        QCOMPARE(kiosk.controller().potGeometry()->boundsMax().y(), 210.0F);
    }

    void theCubeWorksByItself()
    {
        QTest::failOnWarning(QRegularExpression("."));
        QQmlEngine engine;
        engine.addImportPath(":/");
        QQmlComponent component(&engine);
        component.setData("import QtQuick; import Pottery.Scene\n"
                          "RoundedCubeGeometry { radius: 90; size: Qt.vector3d(200, 300, 400); xCells: 1; yCells: 1 }",
                          {});
        const std::unique_ptr<QObject> object(component.create());
        auto* cube = qobject_cast<RoundedCubeGeometry*>(object.get());
        QVERIFY2(cube != nullptr, qPrintable(component.errorString()));
        cube->setProperty("zCells", 1);
        QCOMPARE(cube->vertexData().size(), 8 * cube->stride());
        QCOMPARE(cube->boundsMax(), QVector3D(100, 150, 200));

        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("clamped .* radius 100"));
        cube->setProperty("radius", 500);
        QCOMPARE(cube->cube().radius, 100);
    }
};

REGISTER_GUI_TEST(KneadTest)
#include "KneadTest.moc"
