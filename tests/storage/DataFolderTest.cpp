#include "storage/DataFolder.h"
#include "formats/PotFile.h"
#include "support/Check.h"
#include "support/Refusal.h"

#include <QTemporaryDir>
#include <csignal>
#include <sys/resource.h>

using namespace pottery;

class DataFolderTest : public QObject
{
    Q_OBJECT

private slots:
    void aFailedWriteLeavesTheOldDraftWhole()
    {
        const QTemporaryDir root;
        const DataFolder folder(root.path());
        const Pot old{.form = startingCylinder()};
        folder.writeDraft(old);

        // A limit on file size stands in for a full disk.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const QString refusal = refusalOf([&] { folder.writeDraft({.form = startingCylinder({}, LumpSize::Large)}); });
        setrlimit(RLIMIT_FSIZE, &usual);

        VERIFY_CONTAINS(refusal, "draft.json: cannot be written");
        QVERIFY(readPot(folder.draftPath()) == old);
        QCOMPARE(QDir(root.path()).entryList(QDir::Files), QStringList{"draft.json"});
    }
};

QTEST_GUILESS_MAIN(DataFolderTest)
#include "DataFolderTest.moc"
