#include "storage/Retention.h"
#include "support/Check.h"
#include "support/Register.h"

#include <QTemporaryDir>

using namespace pottery;

namespace
{

struct Museum {
    QTemporaryDir root;
    Gallery gallery{DataFolder(root.path())};
    Counts counts{root.filePath("counts.sqlite")};
    QDateTime now{QDate(2027, 1, 1), QTime(12, 0)};

    QString keep(Visibility visibility)
    {
        return gallery.keep({.form = startingCylinder()}, {}, visibility, now.toMSecsSinceEpoch()).path;
    }
    void runFor(int days, int retention)
    {
        for (int day = 0; day < days; ++day)
            retireOldPots(gallery, counts, retention, now = now.addDays(1));
    }
    int count(Visibility shelf) { return gallery.index().count(shelf); }
};

} // namespace

class RetentionTest : public QObject
{
    Q_OBJECT

private slots:
    void byDefaultNothingGoes()
    {
        Museum museum;
        museum.keep(Visibility::Shown);
        museum.runFor(70, 0);
        QCOMPARE(museum.count(Visibility::Shown), 1);
    }

    void oldPotsAreDeletedThenErasedButFeaturedOnesStay()
    {
        Museum museum;
        const QString path = museum.keep(Visibility::Shown);
        museum.keep(Visibility::Hidden);
        museum.keep(Visibility::Featured);
        museum.runFor(5, 5);
        QCOMPARE(museum.count(Visibility::Deleted), 0);
        museum.runFor(1, 5);
        QCOMPARE(museum.count(Visibility::Deleted), 2);
        museum.runFor(daysToUndelete, 5);
        QVERIFY(QFile::exists(museum.gallery.fileOf(path)));
        museum.runFor(1, 5);
        QVERIFY(!QFile::exists(museum.gallery.fileOf(path)));
        QCOMPARE(museum.count(Visibility::Deleted), 0);
        QCOMPARE(museum.count(Visibility::Featured), 1);
    }

    void aPotThatIsBroughtBackStartsAfresh()
    {
        Museum museum;
        const QString path = museum.keep(Visibility::Shown);
        museum.runFor(8, 5);
        museum.gallery.setVisibility(path, Visibility::Shown, museum.now.toMSecsSinceEpoch());
        museum.runFor(5, 5);
        QCOMPARE(museum.count(Visibility::Shown), 1);
    }

    void aWrongClockRemovesNothing_data()
    {
        QTest::addColumn<int>("keptIn");
        QTest::addColumn<int>("thenIn");
        QTest::newRow("began in 1970") << 1970 << 2028;
        QTest::newRow("fell back to 1970") << 2028 << 1970;
        QTest::newRow("slipped back to a likely year") << 2025 << 2028;
        QTest::newRow("leapt ahead") << 2028 << 2099;
    }
    void aWrongClockRemovesNothing()
    {
        QFETCH(const int, keptIn);
        QFETCH(const int, thenIn);
        Museum museum;
        museum.runFor(daysToUndelete + 5, 5);
        museum.now.setDate({keptIn, 1, 2});
        museum.keep(Visibility::Shown);
        museum.keep(Visibility::Deleted);
        museum.now.setDate({thenIn, 1, 2});
        museum.runFor(5, 5);
        QCOMPARE(museum.count(Visibility::Shown), 1);
        QCOMPARE(museum.count(Visibility::Deleted), 1);
    }

    void retentionGoesOnAfterAClockThatWasAhead()
    {
        Museum museum;
        museum.now = museum.now.addYears(10);
        museum.runFor(2, 5);
        museum.keep(Visibility::Shown);
        museum.now = museum.now.addYears(-10);
        museum.keep(Visibility::Shown);
        museum.runFor(5, 5);
        QCOMPARE(museum.count(Visibility::Shown), 2);
        museum.runFor(3, 5);
        QCOMPARE(museum.count(Visibility::Deleted), 2);
        museum.runFor(daysToUndelete + 1, 5);
        QCOMPARE(museum.count(Visibility::Deleted), 0);
    }

    void aClockThatIsBehindAtEveryStartHoldsNothingUp()
    {
        Museum museum;
        museum.runFor(1, 5);
        museum.keep(Visibility::Shown);
        for (int day = 0; day < 6; ++day) {
            QCOMPARE(museum.count(Visibility::Shown), 1);
            retireOldPots(museum.gallery, museum.counts, 5, QDate(2025, 6, 1).startOfDay());
            museum.runFor(1, 5);
        }
        QCOMPARE(museum.count(Visibility::Deleted), 1);
    }

    void aSpellOfASlowClockAgesNothing()
    {
        Museum museum;
        museum.runFor(60, 0);
        museum.keep(Visibility::Shown);
        museum.keep(Visibility::Deleted);
        museum.now = museum.now.addYears(-1);
        museum.runFor(2, 5);
        museum.now = museum.now.addYears(1);
        museum.runFor(3, 5);
        QCOMPARE(museum.count(Visibility::Shown), 1);
        QCOMPARE(museum.count(Visibility::Deleted), 1);
    }
};

REGISTER_TEST(RetentionTest)
#include "RetentionTest.moc"
