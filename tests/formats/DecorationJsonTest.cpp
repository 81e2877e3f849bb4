#include "formats/PotFile.h"

#include "formats/GlazeFile.h"
#include "support/Check.h"
#include "support/Glazed.h"
#include "support/Refusal.h"
#include "support/Register.h"

using namespace pottery;

namespace
{

QString potWithMark(const QByteArray& mark)
{
    return QString(potToJson({.form = startingCylinder()}))
        .replace("\"marks\":[]", "\"marks\":[" + QString(mark).replace('\'', '"') + ']');
}

} // namespace

class DecorationJsonTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyWhatTheFirstVersionCannotShowIsFlagged()
    {
        const auto isFlagged = [](const Pot& pot) {
            return potToJson(pot).contains(R"("uses":["painting"])") || potToJson(pot).contains(R"(,"painting"])");
        };
        const Glaze bordered =
            glazeFrom(Field::parse(json("{'id':'a','label':{'name':'A'},'colour':'#e0e0e0','form':'meiping',"
                                        "'borders':[{'motif':'ruyi','pigment':'cobalt','from':0.2,'to':0.6}]}")));
        const auto with = [&](Mark mark) {
            Pot pot = sampleOf(bordered);
            pot.decoration.marks.add(std::make_shared<Mark>(std::move(mark)));
            return pot;
        };
        QVERIFY(!isFlagged(with(BrushStroke{.width = 2, .points = {{1, 1}}, .paces = {9}})) &&
                !isFlagged(with(Border{})));
        for (const Mark& mark :
             std::initializer_list<Mark>{Stamp{}, Fill{.runs = {1, 1}}, Border{plainBand}, Border{0, Pigment::Red},
                                         BrushStroke{.width = 2, .points = {{1, 1}}, .repeat = {2}},
                                         BrushStroke{.width = 2, .points = {{1, 1}}, .tip = Tip::Splash}})
            QVERIFY(isFlagged(with(mark)));
        QVERIFY(isFlagged(sampleOf(shipped("raku"))) && isFlagged(sampleOf(bordered, "delft-plate")));
    }

    void aGlazeOfTheFirstVersionMayUseLaterKeysForItsNotes()
    {
        const QByteArray glaze = json("{'id':'a','label':{'name':'A','rare_name':5},'colour':'#102030','kiln':'Dayao','"
                                      "paint':'none','face':'east'}");
        const Pot pot = sampleOf(glazeFrom(Field::parse(glaze)));
        QVERIFY(potFromJson(potToJson(pot)) == pot && pot.decoration.glaze.design.empty());
        VERIFY_CONTAINS(
            refusalOf([&] { glazeFrom(Field::parse(QByteArray(glaze).replace("{\"id", "{\"version\":2,\"id"))); }),
            "face must be");
    }

    void howTheDesignLiesIsKept()
    {
        Pot pot = sampleOf(shipped("yangshao"));
        for (const DesignFit fit : {DesignFit::Fitted, DesignFit::Cleared, DesignFit::OnWalls}) {
            pot.decoration.fit = fit;
            QVERIFY(potFromJson(potToJson(pot)) == pot);
        }
        QVERIFY2(!potToJson(pot).contains("\"design\""), "A pot of the first version does not say.");
    }

    void aBadMarkIsRefusedByName_data()
    {
        QTest::addColumn<QByteArray>("mark");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& mark, const char* message) { QTest::newRow(message) << mark << message; };
        const QByteArray stroke = "{'pigment':'red','width_mm':2,'points':[1,1],";
        const QByteArray stamp =
            "{'stamp':'greek-owl','pigment':'black','along':1,'turn':1,'size_mm':9,'angle':0,'seed':0,'repeats':12}";
        row(stroke + "'paces':[1,2]}", "marks[0].paces must hold one number for each point");
        row(stroke + "'repeats':13}", "marks[0].repeats must be");
        row(stroke + "'tip':'comb'}", "marks[0].tip must be one of");
        row("{'pigment':'red','fill':[1]}", "marks[0].fill must hold pairs");
        row("{'pigment':'red','fill':[1000000,1000000]}", "marks[0].fill must add up to at most");
        row(QByteArray(stamp).replace("greek-owl", "../icons/pot"), "marks[0].stamp must be one of");
        row((stamp + ',').repeated(166) + stamp, "more than the limit of 2000 stamps");
    }

    void aBadMarkIsRefusedByName()
    {
        QFETCH(const QByteArray, mark);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(refusalOf([&] { potFromJson(potWithMark(mark)); }), message);
    }
};

REGISTER_TEST(DecorationJsonTest)
#include "DecorationJsonTest.moc"
