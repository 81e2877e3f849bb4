#include "storage/Exchange.h"
#include "formats/PotFile.h"
#include "storage/Gallery.h"
#include "storage/PieceLibrary.h"
#include "support/Check.h"
#include "support/Register.h"

#include <QTemporaryDir>

using namespace pottery;

class ExchangeTest : public QObject
{
    Q_OBJECT

private slots:
    void potsCrossWithTheirCodesAndOnlyOnce()
    {
        const QTemporaryDir root;
        const DataFolder here(root.filePath("here"));
        const DataFolder there(root.filePath("there"));
        const Pot pot{.form = startingCylinder(), .seed = 3};
        const QString code = Gallery(here).keep(pot, "png", Visibility::Waiting, 0).record.code;
        Gallery(here).keep({.form = startingCylinder(), .seed = 9}, {}, Visibility::Hidden, 0);
        Gallery(here).keep({.form = startingCylinder()}, {}, Visibility::Deleted, 0);
        FileTask out;
        exportPots(here, root.path(), out);
        QCOMPARE(out.copied, 1);
        writePot(out.made + "/plain.JSON", {.form = startingCylinder(), .seed = 4});
        writeFile(out.made + "/broken.json", "{");

        for (const int copied : {2, 0}) {
            FileTask in;
            importPots(there, out.made, in);
            QCOMPARE(in.copied, copied);
            QCOMPARE(in.skipped, 2 - copied);
            QCOMPARE(in.problems.size(), 1);
            VERIFY_CONTAINS(linesOf(in.problems)[0], "broken.json");
        }
        Gallery gallery(there);
        const Gallery::Entry entry = gallery.index().withCode(code).value_or(Gallery::Entry{});
        QCOMPARE(entry.record.visibility, Visibility::Waiting);
        QVERIFY(gallery.open(entry.path).pot == pot);
    }

    void soundContentIsTakenAndTheRestIsListed()
    {
        const QTemporaryDir root;
        const QTemporaryDir stick;
        const DataFolder folder(root.path());
        writeFile(stick.filePath("Urn.CSV"), "height,radius\n0,40\n30,55\n60,60\n90,55\n120,45\n");
        writeFile(stick.filePath("urn.json"), json("{'label': {'name': 'Our urn'}}"));
        writeFile(stick.filePath("a.json"), json("{'id': 'honey', 'label': {'name': 'Honey'}, 'colour': '#b9822a'}"));
        writeFile(stick.filePath("bad.csv"), "height,radius\n0,40\n30,wide\n");
        writeFile(stick.filePath("dull.json"), json("{'id': 'dull'}"));
        writeFile(stick.filePath("pottery_it.qm"), "not one");
        FileTask task;
        importContent(folder, stick.path(), task);
        QCOMPARE(task.copied, 2);
        QCOMPARE(task.problems.size(), 3);
        for (const char* cause : {"bad.csv: line 3", "dull.json: label is missing", "pottery_it.qm: is not"})
            VERIFY_CONTAINS(linesOf(task.problems).join('\n'), cause);

        const GlazeLibrary glazes(folder.glazesPath());
        const PieceLibrary pieces(glazes, folder.contentPath());
        QCOMPARE(linesOf(glazes.problems() + pieces.problems()), QStringList());
        QVERIFY(glazes.ids().contains("honey"));
        QCOMPARE(pieces.all().size(), PieceLibrary(glazes).all().size() + 1);
        VERIFY_CONTAINS(readText(folder.contentPath() + "/pieces/Urn.json", 1), "Our urn");
    }
};

REGISTER_TEST(ExchangeTest)
#include "ExchangeTest.moc"
