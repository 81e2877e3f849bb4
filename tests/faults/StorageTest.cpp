#include "faults/Disk.h"
#include "formats/DraftFile.h"
#include "sharing/SyncQueues.h"
#include "storage/Counts.h"
#include "storage/Gallery.h"
#include "storage/GroupStore.h"
#include "storage/SettingsStore.h"
#include "support/Check.h"
#include "support/FailingFlush.h"
#include "support/Register.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

#include <csignal>
#include <sys/mman.h>
#include <sys/wait.h>

using namespace pottery;

namespace
{

/// What a kiosk has been told is stored. It is plain data, so that it can be in memory that outlasts a kill.
struct Promises {
    struct Kept {
        std::array<char, 33> id;
        std::uint32_t seed;
        bool isHidden;
    };
    std::array<Kept, 4000> pots;
    std::atomic<int> kept;
    std::atomic<int> setting;
};

/// Every write that a visit and the staff cause. A step that is refused is passed over, as the kiosk does.
void storeAVisit(const DataFolder& folder, Promises& promises, std::uint32_t seed)
{
    const Pot pot{.form = startingCylinder(), .seed = seed};
    const auto attempt = [](const std::function<void()>& work) {
        try {
            work();
        } catch (const FileError&) {
            return;
        }
    };
    attempt([&] { writeDraft(folder.draftPath(), {pot, {"shape"}}); });
    attempt([&] {
        Gallery gallery(folder);
        const SyncQueues queues(gallery.index().database());
        const Gallery::Entry entry = gallery.keep(pot, "png", Visibility::Shown, QDateTime::currentMSecsSinceEpoch());
        Promises::Kept& promise = promises.pots.at(promises.kept) = {{}, seed, false};
        qstrcpy(promise.id.data(), entry.record.id.toLatin1().constData());
        ++promises.kept;
        gallery.setVisibility(entry.path, Visibility::Hidden, 0);
        promise.isHidden = true;
    });
    attempt([&] { Counts(folder.countsPath()).add(QDate::currentDate(), {{"visits", "all"}}); });
    attempt([&] { writeGroups(folder, {{.id = DataFolder::uniqueName()}}); });
    attempt([&] {
        SettingsStore(folder).change({{"museum_name", QString::number(promises.setting + 1)}});
        ++promises.setting;
    });
}

/// As the next start finds the folder. Returns what is wrong, or nothing. Only the files of the pots from `first` on
/// are opened.
QString brokenPromise(const DataFolder& folder, const Promises& promises, int first)
{
    Gallery gallery(folder);
    if (const Messages problems = gallery.reconcile(); !problems.isEmpty())
        return problems[0].text();
    SyncQueues queues(gallery.index().database());
    for (const Promises::Kept& promise : std::span(promises.pots).first(promises.kept).subspan(first)) {
        const QString id = promise.id.data();
        const std::optional<Gallery::Entry> entry = gallery.index().withId(id);
        if (!entry || !queues.isWaitingToSend(id))
            return id + " is lost";
        const KeptPot kept = gallery.open(entry->path);
        if (kept.pot.seed != promise.seed ||
            kept.record.value_or(GalleryRecord{}).visibility != entry->record.visibility ||
            (promise.isHidden && entry->record.visibility != Visibility::Hidden))
            return id + " is not as it was left";
    }
    if (SettingsStore::inspect(folder).values["museum_name"].toInt() < promises.setting)
        return "a setting is lost";
    if (QFile::exists(folder.draftPath()))
        readDraft(folder.draftPath());
    readGroups(folder);
    std::ignore = Counts(folder.countsPath()).csv(',');
    return QFile::exists(folder.path() + "/damaged") ? "a file was damaged" : "";
}

} // namespace

class StorageTest : public QObject
{
    Q_OBJECT

private slots:
    void noKillLosesAKeptPot()
    {
        constexpr int killsInAFolder = 200;
        const int kills = qEnvironmentVariableIsSet("POTTERY_SOAK") ? 10'000 : 400;
        void* shared = mmap(nullptr, sizeof(Promises), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        QVERIFY(shared != MAP_FAILED);
        QRandomGenerator random(22);
        int kept = 0;
        for (int done = 0; done < kills; done += killsInAFolder) {
            const QTemporaryDir root;
            const DataFolder folder(root.path());
            Promises& promises = *new (shared) Promises();
            for (int kill = 0; kill < killsInAFolder; ++kill) {
                const int before = promises.kept;
                const long fatalCall = disk::calls + random.bounded(250);
                const pid_t child = fork();
                QVERIFY(child >= 0);
                if (child == 0) {
                    disk::killsAt = fatalCall;
                    const FailingFlush flushes([](bool) { return disk::refuses() ? ENOSPC : 0; });
                    for (;;)
                        storeAVisit(folder, promises, random.generate());
                }
                int status = 0;
                waitpid(child, &status, 0);
                QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
                if (random.bounded(3) > 0) // or the next kill comes before a start has put anything right
                    QCOMPARE(brokenPromise(folder, promises, before), "");
            }
            QCOMPARE(brokenPromise(folder, promises, 0), "");
            kept += promises.kept;
        }
        qInfo() << kills << "kills," << kept << "pots kept";
        QVERIFY(kept > kills / 4);
        munmap(shared, sizeof(Promises));
    }

    void noFailedWriteLosesAKeptPot_data()
    {
        QTest::addColumn<bool>("isFirstVisit");
        QTest::addColumn<int>("failures");
        QTest::newRow("one, in a new folder") << true << 1;
        QTest::newRow("one") << false << 1;
        QTest::newRow("all from there on") << false << 1'000'000;
    }
    void noFailedWriteLosesAKeptPot()
    {
        QFETCH(const bool, isFirstVisit);
        QFETCH(const int, failures);
        const FailingFlush flushes([](bool) { return disk::refuses() ? ENOSPC : 0; });
        int refused = 0;
        int turn = 0;
        for (bool hasFailed = true; hasFailed; ++turn) {
            const QTemporaryDir root;
            const DataFolder folder(root.path());
            const auto promises = std::make_unique<Promises>();
            if (!isFirstVisit)
                storeAVisit(folder, *promises, 1);
            disk::failsFrom = disk::calls + turn;
            disk::failsUntil = disk::failsFrom + failures;
            storeAVisit(folder, *promises, 2);
            hasFailed = disk::calls > disk::failsFrom;
            disk::failsUntil = 0;
            refused += promises->kept < (isFirstVisit ? 1 : 2) ? 1 : 0;
            QCOMPARE(brokenPromise(folder, *promises, 0), "");
            QCOMPARE(Gallery(folder).index().count(Visibility::Shown) +
                         Gallery(folder).index().count(Visibility::Hidden),
                     promises->kept.load());
            const int before = promises->kept;
            storeAVisit(folder, *promises, 3);
            QCOMPARE(promises->kept.load(), before + 1);
        }
        qInfo() << turn - 1 << "writes failed in turn, and" << refused << "of them refused the pot";
        QVERIFY(turn > 40 && refused > 5);
    }
};

REGISTER_TEST(StorageTest)
#include "StorageTest.moc"
