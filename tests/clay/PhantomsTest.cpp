#include "clay/Phantoms.h"
#include "support/Check.h"
#include "support/Register.h"

using namespace pottery;

class PhantomsTest : public QObject
{
    Q_OBJECT

private slots:
    void jitterIsNoMovementButASlowDragIs()
    {
        Phantoms phantoms;
        QVERIFY(phantoms.landed(1, {50, 50}));
        for (int i = 0; i < 1000; ++i)
            QVERIFY(!phantoms.moved(1, {50 + 2.9 * std::cos(i), 50 + 2.9 * std::sin(i)}));
        int moves = 0;
        for (int i = 1; i <= 40; ++i)
            moves += phantoms.moved(1, {50.0 + i, 50}) ? 1 : 0;
        QCOMPARE(moves, 10);
    }

    void spotsThatStrikeForEverStopCountingAndAFingerStillDoes()
    {
        Phantoms phantoms;
        int believed = 0;
        for (int i = 0; i < 300; ++i)
            believed += phantoms.landed(i, {100.0 * (i % 3) + i % 2, 0}) ? 1 : 0;
        QCOMPARE(believed, 3 * Phantoms::mostRepeats);
        QVERIFY(phantoms.landed(0, {110, 0}));
    }
};

REGISTER_TEST(PhantomsTest)
#include "PhantomsTest.moc"
