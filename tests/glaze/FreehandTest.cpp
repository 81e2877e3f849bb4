#include "glaze/Freehand.h"
#include "glaze/Motifs.h"
#include "glaze/Tremor.h"
#include "support/Check.h"
#include "support/Pots.h"
#include "support/Register.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

using namespace pottery;

namespace
{

Freehand handOf(const QString& shapes, bool repeats = false)
{
    constexpr QSize size(400, 200);
    return {lineworkOf("<svg viewBox='0 0 200 100'>" + shapes + "</svg>", size), size, repeats};
}

/// In pixels.
double inkInColumn(const QImage& cover, int x)
{
    double sum = 0;
    for (int y = 0; y < cover.height(); ++y)
        sum += qAlpha(cover.pixel(x, y)) / 255.0;
    return sum;
}

} // namespace

class FreehandTest : public QObject
{
    Q_OBJECT

private slots:
    void aStrokeBeginsHeavyAndTailsOff()
    {
        for (int level = 10; level < 100; level += 20) {
            const Freehand hand = handOf(QString("<path d='M20 %1H180' stroke='#000' stroke-width='5'/>").arg(level));
            const QImage cover = hand.coverOf({Qt::black});
            VERIFY_NEAR(inkInColumn(cover, 200), 10, 4.5);
            QVERIFY(inkInColumn(cover, 44) > 1.4 * inkInColumn(cover, 356));
            QVERIFY(qAlpha(hand.load().pixel(24, 100 - level)) > qAlpha(hand.load().pixel(176, 100 - level)) + 15);
        }
    }

    void aLineRunsOnIntoTheNextRepeatAtItsOwnWidth()
    {
        const QImage cover = handOf("<path d='M0 50H200' stroke='#000' stroke-width='5'/>", true).coverOf({Qt::black});
        VERIFY_NEAR(inkInColumn(cover, 0), 10, 0.5);
        VERIFY_NEAR(inkInColumn(cover, 399), 10, 0.5);
    }

    void aShapeThatIsCutByTheRepeatHasOneLoad()
    {
        const QImage load = handOf("<path d='M0 20L30 50L0 80z M200 20L170 50L200 80z'/>", true).load();
        QCOMPARE(load.pixel(0, 50), load.pixel(199, 50));
    }

    void shapesThatAreDrawnAlikeAreLoadedDifferently()
    {
        QString dots;
        for (int x = 20; x < 200; x += 20)
            dots += QString("<circle cx='%1' cy='50' r='8'/>").arg(x);
        const QImage load = handOf(dots).load();
        std::vector<int> loads;
        for (int x = 20; x < 200; x += 20)
            loads.push_back(qAlpha(load.pixel(x, 50)));
        QVERIFY(std::ranges::max(loads) > std::ranges::min(loads) + 30);
    }

    void everyShippedMotifIsStillItsDrawing()
    {
        for (int motif = 0; motif < std::ssize(motifNames); ++motif) {
            if (motif == plainBand)
                continue;
            QFile file(":/motifs/" + QString::fromUtf8(motifNames.at(motif)) + ".svg");
            QVERIFY(file.open(QFile::ReadOnly));
            const QByteArray drawing = file.readAll();
            const QSize size(qRound(128 * aspectOf(motif)), 128);
            QImage drawn(size, QImage::Format_RGB32);
            drawn.fill(Qt::white);
            QPainter painter(&drawn);
            QSvgRenderer(drawing).render(&painter);
            const std::vector<DrawnPath> paths = lineworkOf(drawing, size);
            QList<QColor> inks;
            for (const DrawnPath& path : paths)
                inks.append(path.colour == Qt::white ? Qt::black : path.colour);
            const QImage cover = Freehand(paths, size, false).coverOf(inks);
            int differing = 0;
            for (int y = 0; y < size.height(); ++y) {
                for (int x = 0; x < size.width(); ++x) {
                    const int covered = qAlpha(cover.pixel(x, size.height() - 1 - y));
                    const QRgb colour = drawn.pixel(x, y);
                    differing +=
                        (covered == 0 && qGray(colour) < 128) || (covered > 128 && colour == 0xffffffff) ? 1 : 0;
                }
            }
            QVERIFY2(differing < 0.04 * size.width() * size.height(), motifNames.at(motif).data());
        }
    }

    void aReliefOfManySmallThingsStandsAsHighAsOneOfFewLargeOnes()
    {
        const auto crestOf = [](const char* name) {
            const QImage cover = layersOf(motifNamed(name).value_or(0), Pigment::Sprig, 512, true).front().cover;
            std::vector<uchar> heights(cover.constBits(), cover.constBits() + cover.sizeInBytes());
            const auto crest = heights.begin() + std::ssize(heights) * 9 / 10;
            std::ranges::nth_element(heights, crest);
            return 1.0 * *crest;
        };
        VERIFY_NEAR(crestOf("roman-arcade") / crestOf("roman-hunt"), 1, 0.15);
    }

    void theHandTremblesByLittleAndTheSameForAnyRowsOrMapSize()
    {
        const Section section = startingCylinder().section();
        const SurfaceGrid grid(section, 512);
        const SurfaceGrid finer(section, 1024);
        const Rows wall = grid.rowsBetween(grid.surface().arcOf(1.2), grid.surface().arcOf(1.8));
        const Tremor whole(grid, {0, grid.height()});
        const Tremor part(grid, wall);
        const Tremor fine(finer, {0, finer.height()});
        double most = 0;
        for (int y = wall.first; y < wall.end; ++y) {
            const int fineRow = finer.rowsBetween(grid.row(y).arc, grid.row(y).arc + 5).first;
            for (int x = 0; x < grid.width(); ++x) {
                QCOMPARE(part.at(x, y), whole.at(x, y));
                VERIFY_NEAR(fine.at(2 * x, fineRow)[0], whole.at(x, y)[0], 0.3);
                most = std::max<double>({most, std::abs(whole.at(x, y)[0]), std::abs(whole.at(x, y)[1])});
            }
        }
        QVERIFY(most > 0.4 && most < Tremor::most);
    }
};

REGISTER_TEST(FreehandTest)
#include "FreehandTest.moc"
