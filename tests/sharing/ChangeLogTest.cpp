#include "sharing/ChangeLog.h"
#include "support/Check.h"
#include "support/Register.h"
#include "support/Servers.h"

using namespace pottery;

namespace
{

Change numbered(int number)
{
    return {potIdFrom(QByteArray::number(number)), 1, Visibility::Shown};
}

} // namespace

class ChangeLogTest : public QObject
{
    Q_OBJECT

private slots:
    void chaptersFillInOrder()
    {
        MemoryTarget target;
        ChangeLog log(target);
        for (int i = 0; i < 950; ++i)
            log.append(numbered(i));
        for (int chapter = 0; chapter < 10; ++chapter) {
            const ChangeLog::Chapter read = log.read(chapter);
            QCOMPARE(read.isClosed, chapter < 9);
            QCOMPARE(read.changes.size(), chapter < 9 ? 100 : 50);
            QVERIFY(read.changes.contains(numbered(100 * chapter + 49)));
        }
    }

    void aChangeThatLandsInAClosedChapterIsWrittenAgain()
    {
        MemoryTarget target;
        target.aroundChange = [&](const QString&) { target.files[ChangeLog::pathOf(numbered(2), 1)] = "\n"; };
        ChangeLog(target).append(numbered(1));
        QVERIFY(ChangeLog(target).read(1).changes.contains(numbered(1)));
    }

    void strangeNamesAreNotChanges()
    {
        MemoryTarget target;
        const QString id = numbered(1).id;
        for (const QString& name :
             QStringList{"../../x-1-shown", id + "-1-shown.part", id + "-0-shown", id + "-1-lost", id + "\n-1-shown",
                         id + "-1-shown\n", id + "-99999999999999999999-shown"})
            target.files["changes/0/" + name] = "\n";
        QVERIFY(ChangeLog(target).read(0).changes.isEmpty());
    }
};

REGISTER_TEST(ChangeLogTest)
#include "ChangeLogTest.moc"
