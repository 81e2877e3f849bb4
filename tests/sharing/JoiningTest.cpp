#include "formats/PotFile.h"
#include "storage/Backup.h"
#include "support/Check.h"
#include "support/Register.h"
#include "support/Servers.h"
#include "support/Site.h"

#include <QElapsedTimer>

using namespace pottery;

namespace
{

/// A log whose chapters from `first` up to `end` are full of deleted pots, and are made up when they are asked for.
class LongLog : public MemoryTarget
{
public:
    int first = 0;
    int end = 0;
    /// As if kiosks had bound the volumes while they wrote them.
    bool isBound = false;

    QStringList list(const QString& folder) override
    {
        QStringList names = MemoryTarget::list(folder);
        return folder.startsWith("changes/") ? names + namesIn(folder.section('/', 1).toInt()) : names;
    }

    std::optional<QByteArray> get(const QString& path, int mostMegabytes) override
    {
        std::optional<QByteArray> stored = MemoryTarget::get(path, mostMegabytes);
        if (!isBound || !path.startsWith("volumes/"))
            return stored;
        QStringList names;
        for (int chapter = 0; chapter < ChangeLog::volumeSize; ++chapter)
            names += namesIn(ChangeLog::volumeSize * QFileInfo(path).baseName().toInt() + chapter);
        return (names << "end\n").join('\n').toLatin1();
    }

private:
    [[nodiscard]] QStringList namesIn(int chapter) const
    {
        QStringList names;
        for (int i = 0; chapter >= first && chapter < end && i < ChangeLog::chapterSize; ++i)
            names.append(potIdFrom(QByteArray::number(chapter * ChangeLog::chapterSize + i)) + "-101-deleted");
        return names;
    }
};

/// Returns how many requests that took.
int syncToTheEnd(const Site& site, LongLog& log)
{
    const int before = log.requests;
    for (int round = 0; round < 1000 && !site.sync(log).isInStep(); ++round)
        continue;
    return log.requests - before;
}

} // namespace

class JoiningTest : public QObject
{
    Q_OBJECT

private slots:
    void aKioskIsAtWorkAtOnceInALogOfTenMillion()
    {
        LongLog log;
        log.end = 100'000;
        log.isBound = true;
        const Site hall;
        const Site shop;
        const QString id = hall.keep(1).record.id;
        int asked = 0;
        Sync first(log, "server", {hall.folder, "Museum"});
        first.published = [&](const QString&) { asked = log.requests; };
        QVERIFY(first.round().outbox == 0 && hasPage(log, id));
        QVERIFY2(asked < 70, qPrintable(QString::number(asked)));
        log.requests = 0;
        QVERIFY(shop.sync(log).hasNews && shop.find(id));
        qInfo() << asked << "requests before its first pot is up, and" << log.requests << "in a first round";
        QVERIFY(log.requests < 200);

        if (!qEnvironmentVariableIsSet("POTTERY_SOAK"))
            return;
        QElapsedTimer clock;
        clock.start();
        const int requests = syncToTheEnd(shop, log);
        qInfo() << requests << "more for all of its history, in" << clock.elapsed() / 1000 << "s, and an index of"
                << (QFileInfo(shop.folder.indexPath()).size() >> 20) << "MB";
        QVERIFY(requests < 2000);
    }

    void historyComesWholeAndIsBoundForTheNextKiosk()
    {
        LongLog log;
        const Site hall;
        const QString old = hall.keep(1).record.id;
        hall.sync(log);
        log.first = 1;
        log.end = 206;
        const QStringList before = log.files.keys();
        const Site shop;
        const Site third;
        QVERIFY(syncToTheEnd(shop, log) > 200 && shop.find(old));
        QVERIFY(syncToTheEnd(third, log) < 50 && third.find(old));
        QCOMPARE(log.files.keys(),
                 before +
                     QStringList({"volumes/0.txt", "volumes/1.txt"})); // all that earlier versions read is as it was

        log.files["volumes/0.txt"].truncate(20);
        const Site fourth;
        syncToTheEnd(fourth, log);
        QVERIFY(fourth.find(old) && log.files["volumes/0.txt"].contains(old.toLatin1()));
    }

    void aKioskThatKeepsUpBindsEachVolumeAsItCloses()
    {
        LongLog log;
        const Site hall;
        hall.sync(log);
        for (const int chapters : {100, 101}) {
            log.end = chapters;
            syncToTheEnd(hall, log);
            QCOMPARE(log.files.value("volumes/0.txt").count("deleted"), chapters == 100 ? 0 : 10'000);
        }
    }

    void aBackupNeitherRevivesNorRepeatsWhatIsFarBack()
    {
        LongLog log;
        const Site hall;
        const QString hidden = hall.keep(1).record.id;
        const QString shown = hall.keep(2).record.id;
        hall.sync(log);
        const QString unsent = hall.keep(3).record.id;
        const QTemporaryDir stick;
        FileTask task;
        backUp(hall.folder, stick.path(), task);
        Gallery(hall.folder).erase(hall.find(unsent).value().path);
        hall.set(hidden, Visibility::Hidden);
        hall.sync(log);
        log.first = 1;
        log.end = 30;

        const Site shop;
        restore(shop.folder, task.made, task);
        Gallery(shop.folder).reconcile();
        log.aroundChange = [&](const QString& path) {
            QVERIFY2(!path.contains(shown) && !(path.contains(hidden) && path.contains('.')), qPrintable(path));
        };
        syncToTheEnd(shop, log);
        QVERIFY(shop.sync(log).isInStep());
        QCOMPARE(shop.visibilityOf(hidden), Visibility::Hidden);
        QVERIFY(!hasPage(log, hidden) && hasPage(log, shown) && hasPage(log, unsent));
    }
};

REGISTER_GUI_TEST(JoiningTest)
#include "JoiningTest.moc"
