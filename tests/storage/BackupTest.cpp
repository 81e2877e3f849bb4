#include "storage/Backup.h"
#include "storage/Counts.h"
#include "storage/Gallery.h"
#include "storage/Identity.h"
#include "storage/Pin.h"
#include "support/Check.h"
#include "support/FullDisk.h"
#include "support/Refusal.h"
#include "support/Register.h"

#include <QTemporaryDir>

using namespace pottery;

namespace
{

struct Stocked {
    QTemporaryDir root;
    QTemporaryDir stick;
    DataFolder folder{root.path()};
    Gallery gallery{folder};
    Gallery::Entry pot = gallery.keep({.form = startingCylinder(), .seed = 5}, "png", Visibility::Featured, 0);
    QDate day{2027, 1, 2};

    Stocked()
    {
        writeFile(folder.settingsPath(), json("{'rotation': 90}"));
        QDir().mkpath(folder.contentPath());
        writeFile(folder.contentPath() + "/碗.csv", "height,radius");
        Counts(folder.countsPath()).add(day, {{"visits", "all"}});
    }
    [[nodiscard]] QString backedUp() const
    {
        FileTask task;
        backUp(folder, stick.path(), task);
        return task.made;
    }
};

} // namespace

class BackupTest : public QObject
{
    Q_OBJECT

private slots:
    void bringsAllButThePinToAnotherKiosk()
    {
        const Stocked first;
        Pin::set(first.folder, "1234");
        Identity::fresh().storeIn(first.folder);
        const QString backup = first.backedUp();
        QVERIFY(Identity::in(first.folder) && !Identity::in(DataFolder(backup)));
        QVERIFY(!Pin::isSet(DataFolder(backup)));
        QVERIFY(first.backedUp() != backup);

        const QTemporaryDir root;
        const DataFolder second(root.path());
        for (const int copied : {3, 0}) {
            FileTask task;
            restore(second, backup, task);
            QCOMPARE(linesOf(task.problems), QStringList());
            QCOMPARE(task.copied, copied);
        }
        Gallery gallery(second);
        gallery.reconcile();
        QVERIFY(gallery.open(first.pot.path).record == first.pot.record);
        QCOMPARE(gallery.index().count(Visibility::Featured), 1);
        QCOMPARE(readText(second.settingsPath(), 1), json("{'rotation': 90}"));
        QVERIFY(QFile::exists(second.contentPath() + "/碗.csv"));
        QCOMPARE(Counts(second.countsPath()).byItem("visits", first.day, first.day), (Counts::Totals{{"all", 1}}));
    }

    void restoringLosesNothingNewer()
    {
        Stocked kiosk;
        const QString backup = kiosk.backedUp();
        kiosk.gallery.setVisibility(kiosk.pot.path, Visibility::Hidden, 9);
        kiosk.gallery.keep({.form = startingCylinder()}, {}, Visibility::Shown, 9);
        writeFile(kiosk.folder.settingsPath(), "{}");
        FileTask task;
        restore(kiosk.folder, backup, task);
        kiosk.gallery.reconcile();
        QCOMPARE(kiosk.gallery.open(kiosk.pot.path).record.value_or(GalleryRecord{}).visibility, Visibility::Hidden);
        QCOMPARE(kiosk.gallery.index().count(Visibility::Shown), 1);
        QCOMPARE(readText(task.filesAt(kiosk.root.filePath("replaced")).value(0), 1), "{}");
    }

    void damagedSettingsAreNotRestored()
    {
        const Stocked kiosk;
        const QString backup = kiosk.backedUp();
        writeFile(backup + "/settings.json", "{");
        FileTask task;
        restore(kiosk.folder, backup, task);
        VERIFY_CONTAINS(linesOf(task.problems).join('\n'), "settings.json");
        QCOMPARE(readText(kiosk.folder.settingsPath(), 1), json("{'rotation': 90}"));
    }

    void countsThatCannotBeOpenedDoNotCostThePots()
    {
        const Stocked kiosk;
        writeFile(kiosk.folder.countsPath(), QByteArray(4096, 'x'));
        const DataFolder backup(kiosk.backedUp());
        QVERIFY(QFile::exists(backup.potsPath() + '/' + kiosk.pot.path));
        QCOMPARE(readBytes(backup.countsPath(), 1), QByteArray(4096, 'x'));
    }

    void anUnfinishedBackupLeavesNothingOnTheStick()
    {
        const Stocked kiosk;
        const auto toFullStick = [&] {
            const FullDisk full;
            std::ignore = kiosk.backedUp();
        };
        VERIFY_CONTAINS(refusalOf(toFullStick), "cannot be written");
        std::stop_source source;
        FileTask task;
        task.stop = source.get_token();
        task.progress = [&](double) { source.request_stop(); };
        VERIFY_CONTAINS(refusalOf([&] { backUp(kiosk.folder, kiosk.stick.path(), task); }), "Stopped");
        QVERIFY(QDir(kiosk.stick.path()).isEmpty());
    }

    void wrongPlacesAreRefusedByName()
    {
        const Stocked kiosk;
        FileTask task;
        VERIFY_CONTAINS(refusalOf([&] { backUp(kiosk.folder, kiosk.folder.potsPath(), task); }), "own data folder");
        VERIFY_CONTAINS(refusalOf([&] { backUp(kiosk.folder, kiosk.stick.filePath("gone"), task); }), "no folder");
        VERIFY_CONTAINS(refusalOf([&] { restore(kiosk.folder, kiosk.stick.path(), task); }), "is not a backup");
        QDir(kiosk.stick.path()).mkpath(QString("pots/").repeated(FileTask::deepestFolder + 1));
        VERIFY_CONTAINS(refusalOf([&] { restore(kiosk.folder, kiosk.stick.path(), task); }), "levels of folders");
    }
};

REGISTER_TEST(BackupTest)
#include "BackupTest.moc"
