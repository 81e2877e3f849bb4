#include "formats/PotFile.h"
#include "formats/GlazeFile.h"
#include "support/Check.h"
#include "support/GermanLocale.h"
#include "support/Pots.h"
#include "support/Refusal.h"
#include "support/Register.h"

#include <QLocale>
#include <QTemporaryDir>
using namespace pottery;

namespace
{

const QByteArray jar =
    json("{'format':'pottery-kiosk/pot','version':1,'clay':'stoneware','lump_ml':400.5,'wall_mm':5.25,"
         "'seed':7,'outline':[[0.0,30.0],[42.5,55.5],[100.0,20.0]],'firing':'reduction',"
         "'glaze':{'id':'honey','label':{'name':'Amber'},'colour':'#b9822a'},'marks':["
         "{'pigment':'iron','width_mm':2.5,'points':[15000,9990,15100,20]},"
         "{'motif':'waves','pigment':'white','from':1.25,'to':1.5}]}");

Decoration jarDecoration()
{
    Decoration decoration{glazeFrom(Field::parse(json("{'id':'honey','label':{'name':'Amber'},'colour':'#b9822a'}")))};
    decoration.marks.add(std::make_shared<Mark>(BrushStroke{Pigment::Iron, 2.5, {{15000, 9990}, {15100, 20}}}));
    decoration.marks.add(std::make_shared<Mark>(Border{2, Pigment::White, 1.25, 1.5}));
    return decoration;
}

const Form jarForm{{{30, 0}, {55.5, 42.5}, {20, 100}}, 5.25, 400.5};
const Pot jarPot{.form = jarForm,
                 .body = ClayBody::Stoneware,
                 .decoration = jarDecoration(),
                 .firing = Atmosphere::Reduction,
                 .seed = 7};

QByteArray jarWith(const char* part, const QByteArray& replacement)
{
    return QByteArray(jar).replace(part, replacement);
}

} // namespace

class PotFileTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyAPotThatUsesSomethingNewIsVersion2()
    {
        QVERIFY(potToJson(jarPot).contains("\"version\":1,"));
        const std::map<QByteArray, std::function<void(Form&)>> changes{
            {"wall_limits_mm",
             [](Form& form) {
                 form.wallLimits = {5, 4, 2};
             }},
            {"turned_rim",
             [](Form& form) {
                 form.turnedRim = {{4, 0}, {9, -6}};
             }},
            {"lip", [](Form& form) { form.lip = Lip::Flat; }},
            {"foot_depth_mm", [](Form& form) { form.footDepth = 6; }}};
        for (const auto& [key, change] : changes) {
            Pot pot = jarPot;
            change(pot.form);
            const QByteArray written = potToJson(pot);
            QVERIFY(written.contains("\"version\":2,") && written.contains("\"uses\":[\"" + key + "\"]"));
            QVERIFY(potFromJson(written) == pot);
        }
    }

    void opensVersionOne() { QVERIFY(potFromJson(jar) == jarPot); }

    void roundTripsExactly_data() { addTestFormRows(); }
    void roundTripsExactly()
    {
        const Pot pot{
            .form = currentForm(), .body = ClayBody::Porcelain, .decoration = jarDecoration(), .seed = 0xffffffff};
        QVERIFY(potFromJson(potToJson(pot)) == pot);
    }

    void isTheSameInAGermanLocale()
    {
        const QByteArray usual = potToJson(jarPot);
        const GermanLocale german;
        if (!german.isSet())
            QSKIP("The locale de_DE.UTF-8 is missing. ./run test builds it.");
        QLocale::setDefault(QLocale::German);
        QCOMPARE(std::to_string(0.5), "0,500000");
        QCOMPARE(potToJson(jarPot), usual);
        QVERIFY(potFromJson(jar) == jarPot);
    }

    void opensACopyFromNotepad()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("我的花瓶.json");
        writeFile(path, "\xEF\xBB\xBF" + jarWith(",\"", ",\r\n\""));
        QVERIFY(readPot(path) == jarPot);
    }

    void namesFileAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& bytes, const char* message) {
            QTest::newRow(message) << bytes << message;
        };
        row(jarWith("15100,20", "15100"), "marks[0].points must hold pairs");
        row(jarWith("15100", "50001"), "marks[0].points[2] must be a whole number from 0 to 50000");
        row(jarWith("1.5}", "1.2}"), "marks[1].to must be a number from 1.25");
        row(jarWith("reduction", "raku"), "firing must be one of");
        row(jarWith("#b9822a", "red"), "glaze.colour must be a colour");
        row(" \n", "is empty");
        row("{\n\n oops}", "is not valid JSON (line 3)");
        row(json("{'a':[1,\n2,\n// last\n]}"), "has a trailing comma in line 2");
        row(json("{'a':1, }"), "has a trailing comma in line 1");
        row("{\n“a”:1}", "has curly quotes in line 2");
        row(json("{'a':\n\n'b”,\n'c':1}"), "has curly quotes in line 3");
        row(json("{'a':'a “b”' 'c':1}"), "is not valid JSON (line 1)");
        row("{\x93x\x94:1}", "has letters that cannot be read. Save the file as UTF-8");
        row("// a\r b\n" + jar, "is not valid JSON");
        row("/* \" */" + QByteArray(1 << 20, '['), "is nested deeper");
        row(json("{'name':'a parcel'}"), "is JSON, but not a pot file");
        row("[1,2]", "is JSON, but not a pot");
        row(jarWith("\"version\":1", "\"version\":99"), "is from a newer version");
        const auto version2With = [](const char* keys) {
            return jarWith("\"version\":1", "\"version\":2," + json(keys));
        };
        row(version2With("'uses':['lip','wings']"), "is from a newer version of this program (it uses \"wings\")");
        row(version2With("'wall_limits_mm':[4,4]"), "wall_limits_mm must be a list of 3 items");
        row(version2With("'turned_rim':[[-1,5],[-2,4]]"), "turned_rim[1] must be further from the wall");
        row(version2With("'turned_rim':[[1,5]]"), "turned_rim[0][0] must be a number");
        row(version2With("'lip':'split'"), "lip must be one of: round, tapered, flat, rolled");
        row(jarWith("5.25", "-1"), "wall_mm must be a number from 0.5 to 50");
        row(jarWith("5.25", "\"thick\""), "wall_mm must be a number");
        row(jarWith("5.25", "19"), "wall_mm is more than the 15 mm");
        row(jarWith("5.25", "1e999"), "holds a number that is too large");
        row(jarWith("400.5", "3"), "lump_ml is less than");
        row(jarWith("55.5", "0"), "outline[1][1] must be a number");
        row(jarWith("42.5", "142.5"), "outline[2] must be higher than the point before it");
        row(jarWith("[0.0,", "[1.0,"), "outline[0] must be at height 0");
        row(jarWith("[42.5,55.5]", "[1]"), "outline[1] must be a list of 2 items");
        row(jarWith("[42.5,55.5],", QByteArray("[1,1],").repeated(4000)), "outline must be a list of 2 to 4000");
        row(jarWith("stoneware", "cheese"), "clay must be one of: porcelain, stoneware, earthenware");
        row(jarWith("\"seed\":7", "\"seed\":7.5"), "seed must be a whole number");
        row(jarWith("\"seed\":7,", ""), "seed is missing");
        row(QByteArray(1 << 20, '['), "is nested deeper than the limit of 16 levels");
        row(jar + QByteArray(17 << 20, ' '), "is larger than the limit of 16 MB");
    }
    void namesFileAndCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        const QTemporaryDir folder;
        const QString path = folder.filePath("bad.json");
        writeFile(path, bytes);
        const QString refusal = refusalOf([&] { readPot(path); });
        VERIFY_CONTAINS(refusal, path + ": " + message);
    }

    void knowsAFileCutAnywhere()
    {
        for (qsizetype size = 1; size < jar.size() - 1; ++size)
            QCOMPARE(refusalOf([&] { potFromJson(jar.left(size)); }), "is cut short");
    }

    void bracketsInTextAreNotNesting()
    {
        const QByteArray name = "\\\"" + QByteArray(30, '[');
        QCOMPARE(potFromJson(jarWith("Amber", name)).decoration.glaze.label.name.at("en"), name.mid(1).toStdString());
    }

    void commentsAreAllowed()
    {
        QVERIFY(potFromJson("// ours \"\n" + jarWith("7,", "7, /* [ */") + "// end") == jarPot);
        QCOMPARE(potFromJson(jarWith("Amber", "a//b/*")).decoration.glaze.label.name.at("en"), "a//b/*");
    }

    void opensWhatVersionOneWrotePastItsOwnLimit()
    {
        Pot pot{.form = jarForm};
        for (const size_t points : {599'999, 102})
            pot.decoration.marks.add(
                std::make_shared<Mark>(BrushStroke{Pigment::Iron, 2, std::vector<BrushPoint>(points)}));
        QVERIFY(potFromJson(potToJson(pot)) == pot);
    }

    void anyGlazeThatCanBeReadFitsInAPot()
    {
        const QTemporaryDir folder;
        int deepest = 0;
        for (int levels = 1; levels < 20; ++levels) {
            writeFile(folder.filePath("g.json"), json("{'id':'g','label':{'name':'G'},'opacity':0,'x':") +
                                                     QByteArray(levels, '[') + QByteArray(levels, ']') + '}');
            Pot pot{.form = jarForm};
            if (refusalOf([&] { pot.decoration.dip = Dip{readGlaze(folder.filePath("g.json"))}; }).contains("deeper"))
                continue;
            deepest = levels;
            QVERIFY(potFromJson(potToJson(pot)) == pot);
        }
        QCOMPARE(deepest, 13);
    }

    void aLabelsLostLettersAreNotShown()
    {
        QCOMPARE(potFromJson(jarWith("Amber", "Amb\xEF\xBF\xBDr")).decoration.glaze.label.name.at("en"), "Ambr");
    }
};

REGISTER_TEST(PotFileTest)
#include "PotFileTest.moc"
