#include "storage/DataFolder.h"
#include "formats/DraftFile.h"
#include "formats/PotFile.h"
#include "support/Check.h"
#include "support/FullDisk.h"
#include "support/Refusal.h"
#include "support/Register.h"

#include <QTemporaryDir>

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
        writeDraft(folder.draftPath(), {old});

        const auto writeToFullDisk = [&] {
            const FullDisk full;
            writeDraft(folder.draftPath(), {{.form = startingCylinder({}, LumpSize::Large)}});
        };
        VERIFY_CONTAINS(refusalOf(writeToFullDisk), "draft.json: cannot be written");
        QVERIFY(readPot(folder.draftPath()) == old);
        QCOMPARE(QDir(root.path()).entryList(QDir::Files), QStringList{"draft.json"});
    }
};

REGISTER_TEST(DataFolderTest)
#include "DataFolderTest.moc"
