#include "storage/Content.h"

#include "formats/PictureFile.h"
#include "formats/Words.h"
#include "storage/Exchange.h"
#include "storage/SettingsStore.h"
#include "support/Check.h"
#include "support/Pictures.h"
#include "support/Register.h"

#include <QTemporaryDir>

using namespace pottery;

namespace
{

using Files = QMap<QString, QByteArray>;

const QByteArray outlineCsv = "height,radius\n0,30\n50,70\n120,40\n";

void put(const QString& folder, const Files& files)
{
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        makeFolderFor(folder + '/' + name);
        writeFile(folder + '/' + name, bytes);
    }
}

const Piece* pieceIn(const Content& content, const QString& id)
{
    const auto found = std::ranges::find(content.pieces.all(), id, &Piece::id);
    return found != content.pieces.all().end() ? &*found : nullptr;
}

} // namespace

class ContentTest : public QObject
{
    Q_OBJECT

private slots:
    void aFaultIsNamedInTheFolderAndInAnImport_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<bool>("isOffered");
        const auto label = [](const QByteArray& text) {
            return Files{{"flagon.csv", outlineCsv}, {"flagon.json", json(text)}};
        };
        const auto beside = [](const QString& name, const QByteArray& bytes) {
            return Files{{"flagon.csv", outlineCsv}, {name, bytes}};
        };
        QTest::newRow("flagon.json: has letters that cannot be read. Save the file as UTF-8")
            << label("{'label': {'name': 'Cruche \xE0 vin'}}") << false;
        QTest::newRow("flagon.json: has a trailing comma") << label("{'label': {'name': 'F',}}") << false;
        QTest::newRow("are not used: label.name.german, label.name.jp, label.name.zh.")
            << label("{'label': {'name': {'en': 'F', 'German': 'K', 'jp': 'J', 'zh': 'Z', 'sr_Latn': 'S'}}}") << true;
        QTest::newRow("flagon.json: has curly quotes") << label("{“label”: {}}") << false;
        QTest::newRow("flagon.json: name is given twice") << label("{'label': {'name': 'F', 'Name': 'G'}}") << false;
        QTest::newRow("flagon.json: has keys that are not known, and so are not used: height, label.storey")
            << label("{'label': {'name': 'F', 'storey': 'x'}, 'height': 90}") << true;
        QTest::newRow("flagon.json: ware \"celadon\" is not one of the glazes. Use one of: ")
            << label("{'label': {'name': 'F'}, 'ware': 'celadon'}") << true;
        QTest::newRow("flagon.json.txt: nothing reads this file. Rename it to flagon.json")
            << beside("flagon.json.txt", "{}") << true;
        QTest::newRow("urn.xlsx: nothing reads this file. Save it as CSV") << beside("urn.xlsx", "PK") << true;
        QTest::newRow("notes.docx: nothing reads this file") << beside("notes.docx", "PK") << true;
        QTest::newRow("put its outline beside it: flaggon.csv")
            << beside("flaggon.json", json("{'label': {'name': 'F'}}")) << true;
        QTest::newRow("italian.qm: is not a translation") << beside("italian.qm", "x") << true;
        QTest::newRow("huge.png: is too large to load, at 12000 by 12000 pixels")
            << beside("huge.png", hugePng()) << true;
        QTest::newRow("honey.json: has keys that are not known, and so are not used: spots[0].chanse")
            << beside("glazes/honey.json", json("{'id': 'honey', 'label': {'name': 'H'}, 'colour': '#b9822a', 'spots': "
                                                "[{'size_mm': 2, 'spacing_mm': 9, 'colour': '#000000', 'chanse': 1}]}"))
            << true;
        QTest::newRow("flagon.csv: would be 12 mm high and 14 mm wide")
            << Files{{"flagon.csv", "height,radius\n0,3\n5,7\n12,4\n"}} << false;
        QTest::newRow("flagon.csv: would be 120 mm high and 14 mm wide")
            << Files{{"flagon.csv", "height,radius\n0,3\n50,7\n120,4\n"}} << false;
    }
    void aFaultIsNamedInTheFolderAndInAnImport()
    {
        QFETCH(const Files, files);
        QFETCH(const bool, isOffered);
        const QTemporaryDir root;
        const DataFolder byHand(root.filePath("by hand"));
        put(byHand.contentPath(), files);
        const Content content(byHand, usualSettings());
        QCOMPARE(content.problems.size(), 1);
        VERIFY_CONTAINS(linesOf(content.problems).front(), QTest::currentDataTag());
        QCOMPARE(pieceIn(content, "flagon") != nullptr, isOffered);

        const DataFolder imported(root.filePath("imported"));
        FileTask task;
        importContent(imported, byHand.contentPath(), task);
        QCOMPARE(task.problems.size(), 1);
        VERIFY_CONTAINS(linesOf(task.problems).front(), QTest::currentDataTag());
        QCOMPARE(pieceIn(Content(imported, usualSettings()), "flagon") != nullptr, isOffered);
    }

    void whatPeopleTypeSimplyWorks()
    {
        const QTemporaryDir root;
        const DataFolder folder(root.path());
        put(folder.contentPath(),
            {{"Flagon.CSV", "H\xF6he in mm\n" + outlineCsv},
             {"flagon.json", json("// Case 12\n{'Label': {'NAME': {'EN': 'Flagon', 'zh-cn': '壶'}, 'Story': 'Wine.'}, "
                                  "'Ware': 'Honey'}")},
             {"glazes/a.json", json("{'ID': 'honey', /* new */ 'Label': {'Name': 'Honey'}, 'Colour': '#b9822a'}")},
             {"logo-0123abcd.png", "an earlier logo"},
             {"Thumbs.db", "x"},
             {"._flagon.json", "x"}});
        const Content content(folder, usualSettings());
        QCOMPARE(linesOf(content.problems), QStringList());
        const Piece* flagon = pieceIn(content, "flagon");
        QVERIFY(flagon != nullptr);
        QCOMPARE(inLanguage(flagon->story, "en"), "Wine.");
        QCOMPARE(inLanguage(flagon->name, "zh_CN"), "壶");
        QCOMPARE(content.pieces.potOf(*flagon).decoration.glaze.id, "honey");
    }

    void aGlazeInTheWrongFolderIsNamed()
    {
        const QTemporaryDir root;
        const DataFolder folder(root.path());
        put(folder.contentPath(),
            {{"honey.json", json("{'id': 'honey', 'label': {'name': 'H'}, 'colour': '#b9822a'}")}});
        VERIFY_CONTAINS(linesOf(Content(folder, usualSettings()).problems).join('\n'),
                        "honey.json: is not read here. Move it into " + folder.glazesPath());
    }

    void aPieceIsOfferedOnceTheWheelCanMakeIt()
    {
        const QTemporaryDir root;
        const DataFolder folder(root.path());
        put(folder.contentPath(), {{"dish.csv", "height,radius\n0,40\n20,90\n"}});
        QVariantMap settings = usualSettings();
        settings["min_height_mm"] = 40;
        QVERIFY(pieceIn(Content(folder, settings), "dish") == nullptr);
        settings["min_height_mm"] = 20;
        QVERIFY(pieceIn(Content(folder, settings), "dish") != nullptr);
    }

    void settingsThatNameNothingOrHaveLostLettersAreNamed()
    {
        const QTemporaryDir root;
        const DataFolder folder(root.path());
        writeFile(folder.settingsPath(), json("{'museum_name': 'Mus\xE9"
                                              "e', 'glazes_off': ['Jun', 'celadon'], // ours\n"
                                              "'pieces_off': ['gu', 'urn'], 'languages_off': ['zh-TW', 'xx']}"));
        SettingsStore store(folder);
        VERIFY_CONTAINS(linesOf(store.load()).join('\n'),
                        "museum_name has letters that cannot be read. Save the file as UTF-8");
        QCOMPARE(store.values()["museum_name"], "");
        store.change({{"rotation", 90}});
        const QStringList problems = linesOf(Content(folder, store.values()).problems);
        QCOMPARE(problems.size(), 3);
        for (const char* problem : {"\"celadon\" in glazes_off", "\"urn\" in pieces_off", "\"xx\" in languages_off"})
            VERIFY_CONTAINS(problems.join('\n'), problem);
    }

    void aPhonesPhotographIsUpright()
    {
        const QTemporaryDir root;
        writeFile(root.filePath("logo.jpg"), sidewaysPhotograph());
        const QImage picture = readPicture(root.filePath("logo.jpg"), {300, 150});
        QCOMPARE(picture.size(), QSize(300, 100));
        QVERIFY(picture.pixelColor(20, 50).red() > 200 && picture.pixelColor(280, 50).red() < 50);
    }
};

REGISTER_TEST(ContentTest)
#include "ContentTest.moc"
