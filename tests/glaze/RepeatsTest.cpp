#include "glaze/Motifs.h"
#include "glaze/Printing.h"
#include "support/Check.h"
#include "support/Easel.h"
#include "support/Register.h"

using namespace pottery;

/// How a motif's repeats lie round a pot.
class RepeatsTest : public QObject
{
    Q_OBJECT

private slots:
    void noTwoRepeatsOfAMotifAreAlike()
    {
        const SurfaceGrid grid(formOf(cylinder(64, 150, 10), 5).section(), canvasSide);
        const int motif = motifNamed("rhenish-rosette").value_or(0); // it is square, so eight of 50 mm go round
        const Surface& surface = grid.surface();
        for (const Mark& mark : {Mark(Border{motif, Pigment::Cobalt, 1.3, surface.alongAt(surface.arcOf(1.3) + 50)}),
                                 Mark(Stamp{motif, Pigment::Cobalt, {15'000, 0}, 45, 0, {8}})}) {
            Pigments paint(grid);
            paint.lay(mark, {0, grid.height()});
            for (int other = 1; other < 8; ++other) {
                double gap = 0;
                double sum = 0;
                for (int i = 0; i < 64 * grid.height(); ++i) {
                    sum += paint.at(Pigment::Cobalt, i % 64, i / 64);
                    gap += std::abs(paint.at(Pigment::Cobalt, i % 64, i / 64) -
                                    paint.at(Pigment::Cobalt, i % 64 + 64 * other, i / 64));
                }
                VERIFY_NEAR(gap / sum, 0.26, 0.23);
            }
        }
    }

    void smallRepeatsAreSpacedByEyeUnlessTheyAreMoulded()
    {
        const SurfaceGrid grid(formOf(cylinder(64, 150, 10), 5).section(), 2048);
        const Surface& surface = grid.surface();
        const auto unevenness = [&](Pigment pigment) {
            const double foot = surface.arcOf(1.3);
            Pigments paint(grid);
            paint.lay(Border{motifNamed("greek-rays").value_or(0), pigment, 1.3, surface.alongAt(foot + 20)},
                      {0, grid.height()});
            const int row = grid.rowsBetween(foot + 9, foot + 10).first;
            std::vector<int> starts;
            for (int x = 1; x < grid.width(); ++x) {
                if (paint.at(pigment, x - 1, row) < 60 && paint.at(pigment, x, row) >= 60)
                    starts.push_back(x);
            }
            const double mean = 1.0 * (starts.back() - starts.front()) / static_cast<double>(starts.size() - 1);
            double sum = 0;
            for (size_t i = 1; i < starts.size(); ++i)
                sum += std::abs((starts[i] - starts[i - 1]) / mean - 1);
            return sum / static_cast<double>(starts.size() - 1);
        };
        VERIFY_NEAR(unevenness(Pigment::Cobalt), 0.09, 0.05);
        QVERIFY(unevenness(Pigment::Sprig) < 0.6 * unevenness(Pigment::Cobalt));
    }

    void aSceneFacesTheVisitorHoweverOftenItRepeats()
    {
        const int duel = motifNamed("greek-duel").value_or(0);
        const SurfaceGrid grid(formOf(cylinder(64, 150, 10), 5).section(), canvasSide);
        const Surface& surface = grid.surface();
        for (const int repeats : {2, 3, 4, 5}) {
            const double period = 1.0 * canvasSide / repeats;
            const double span = 2 * pi * 64 / repeats / aspectOf(duel);
            Pigments paint(grid);
            paint.lay(Border{duel, Pigment::Black, 1.2, surface.alongAt(surface.arcOf(1.2) + span)},
                      {0, grid.height()});
            const auto redNear = [&](double column) { // the shields have it, and the palmettes hardly any
                int sum = 0;
                for (int y = 0; y < grid.height(); ++y) {
                    for (int x = qRound(column - period / 10); x < column + period / 10; ++x)
                        sum += paint.at(Pigment::Red, x, y);
                }
                return sum;
            };
            QVERIFY2(redNear(canvasSide / 2.0) > 2 * redNear((canvasSide + period) / 2),
                     qPrintable(QString::number(repeats)));
        }
    }
};

REGISTER_TEST(RepeatsTest)
#include "RepeatsTest.moc"
