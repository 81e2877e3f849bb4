#include "storage/Counts.h"
#include "support/Check.h"
#include "support/Register.h"

#include <QTemporaryDir>

using namespace pottery;

class CountsTest : public QObject
{
    Q_OBJECT

private slots:
    void sumsOverASpanOfDays()
    {
        const QTemporaryDir root;
        Counts counts(root.filePath("counts.sqlite"));
        const QDate day(2027, 2, 28);
        for (const auto& [later, language] : {std::pair(-1, "de"), {0, "ar"}, {0, "fr"}, {2, "fr"}, {3, "de"}})
            counts.add(day.addDays(later), {{"visits", "all"}, {"language", language}});
        QCOMPARE(counts.byItem("language", day, day.addDays(2)), (Counts::Totals{{"fr", 2}, {"ar", 1}}));
        QCOMPARE(counts.visitsByDay(day, day.addDays(2)),
                 (Counts::Totals{{"2027-02-28", 2}, {"2027-03-01", 0}, {"2027-03-02", 1}}));
    }

    void aKioskSetUpFromAnothersBackupCountsNoVisitTwice_data()
    {
        QTest::addColumn<bool>("isSigned");
        QTest::newRow("today's backup") << true;
        QTest::newRow("one from before counts were signed") << false;
    }
    void aKioskSetUpFromAnothersBackupCountsNoVisitTwice()
    {
        QFETCH(const bool, isSigned);
        const QTemporaryDir root;
        const QDate day(2027, 2, 1);
        const auto visit = [&](Counts& counts, int later) {
            counts.add(day.addDays(later), {{"visits", "all"}, {"language", "fr"}});
        };
        const auto visitsOf = [&](Counts& counts, const QString& kiosk) {
            return counts.byItem("visits", day, day.addDays(9), kiosk).value(0).second;
        };
        Counts hall(root.filePath("hall"));
        if (isSigned)
            hall.claim("h", "Hall");
        for (const int later : {0, 0, 1})
            visit(hall, later);
        hall.copyTo(root.filePath("backup"));
        hall.claim("h", "Hall");
        Counts shop(root.filePath("shop"));
        shop.claim("s", "Shop");
        shop.mergeFrom(root.filePath("backup"));
        shop.mergeFrom(root.filePath("backup"));
        QCOMPARE(visitsOf(shop, {}), 3);
        visit(hall, 2); // these two days are alike, and both are real
        visit(shop, 2);

        shop.merge(hall.kiosks()[0], hall.rows(day, day.addDays(9), "h"));
        hall.merge(shop.kiosks()[0], shop.rows(day, day.addDays(9), "s"));
        QCOMPARE(visitsOf(shop, {}), 5);
        QCOMPARE(visitsOf(hall, {}), 5);
        QCOMPARE(visitsOf(shop, "h"), 4);
        QCOMPARE(visitsOf(shop, "s"), isSigned ? 1 : 4);
        hall.mergeFrom(root.filePath("backup"));
        QCOMPARE(visitsOf(hall, {}), 5);
    }

    void aCopyThatWasUpgradedLaterIsStillACopy()
    {
        const QTemporaryDir root;
        const QDate day(2027, 2, 1);
        Counts hall(root.filePath("hall"));
        hall.claim("z", "Hall");
        hall.add(day, {{"visits", "all"}});
        hall.merge({"a", "Shop", day}, hall.rows(day, day));
        QCOMPARE(hall.visitsByKiosk(day, day), (Counts::Totals{{"z", 1}}));
    }

    void theCountsOfACopiedFolderStayTheFirstKiosks()
    {
        const QTemporaryDir root;
        const QDate day(2027, 2, 1);
        Counts counts(root.filePath("counts"));
        for (const char* kiosk : {"first", "copy", "copy", "first"}) {
            counts.claim(kiosk, kiosk);
            counts.add(day, {{"visits", "all"}});
        }
        QCOMPARE(counts.byItem("visits", day, day, "copy"), (Counts::Totals{{"all", 2}}));
        QCOMPARE(counts.byItem("visits", day, day), (Counts::Totals{{"all", 4}}));
    }

    void noCellOfTheCsvCanBecomeAFormula()
    {
        const QTemporaryDir root;
        Counts counts(root.filePath("counts.sqlite"));
        for (const char* item : {"\t=1", "+1", "-1", "=1", "@a", "a\n=1", "a\";=1", "青瓷"})
            counts.add({2027, 1, 2}, {{"glaze", item}});
        QString expected = QChar(QChar::ByteOrderMark) + QString("date;measure;item;count\r\n");
        for (const char* cell : {"'=1", "'+1", "'-1", "'=1", "'@a", "a =1", "\"a\"\";=1\"", "青瓷"})
            expected += QString("2027-01-02;glaze;%1;1\r\n").arg(cell);
        QCOMPARE(counts.csv(';'), expected.toUtf8());
    }
};

REGISTER_TEST(CountsTest)
#include "CountsTest.moc"
