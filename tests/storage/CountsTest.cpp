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
