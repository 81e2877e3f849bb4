#include "glaze/Unrolled.h"
#include "formats/PotFile.h"
#include "support/Check.h"
#include "support/Glazed.h"
#include "support/Register.h"

using namespace pottery;

namespace
{

/// Where the blue is, as shares of the picture.
QPointF middleOfTheBlue(const QImage& image)
{
    QPointF sum;
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (const QRgb pixel = image.pixel(x, y); qBlue(pixel) > qRed(pixel) + 40) {
                sum += QPointF(1.0 * x / image.width(), 1.0 * y / image.height());
                ++count;
            }
        }
    }
    return count > 0 ? sum / count : QPointF(-1, -1);
}

} // namespace

class UnrolledTest : public QObject
{
    Q_OBJECT

private slots:
    void aMarkAnywhereShowsAsWhoeverDrewItSawIt_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("along");
        QTest::addColumn<int>("turn");
        // Each is up and to the right, for someone in front of the pot. The front is half a turn round.
        QTest::newRow("outside") << 0 << 18000 << 6500;
        QTest::newRow("inside") << 1 << 32000 << 8500;
        QTest::newRow("base, tipped back") << 2 << 6000 << 6250;
        QTest::newRow("floor") << 3 << 44000 << 8750;
    }
    void aMarkAnywhereShowsAsWhoeverDrewItSawIt()
    {
        QFETCH(const int, side);
        QFETCH(const int, along);
        QFETCH(const int, turn);
        Pot pot{.form = startingCylinder(), .body = ClayBody::Porcelain, .firing = Atmosphere::Reduction};
        pot.decoration.glaze = shipped("ding");
        const QString mark = QString("{'marks': [{'pigment': 'cobalt', 'width_mm': 12, 'points': [%1, %2, %1, %3]}],")
                                 .arg(along)
                                 .arg(turn)
                                 .arg(turn + 50);
        const Unrolled all = unrolled(
            potFromJson(json(mark.toUtf8()) + potToJson(pot).replace(json("'marks'"), json("'none'")).sliced(1)));
        for (int other = 0; const QImage& image : {all.outside, all.inside, all.base, all.floor}) {
            const QPointF blue = middleOfTheBlue(image);
            QVERIFY2(other++ == side ? blue.x() > 0.55 && blue.y() < 0.45 : blue.x() < 0,
                     qPrintable(QString("%1: %2, %3").arg(other).arg(blue.x()).arg(blue.y())));
        }
        QVERIFY(all.parts.isNull());
    }
};

REGISTER_TEST(UnrolledTest)
#include "UnrolledTest.moc"
