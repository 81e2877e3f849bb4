#include "formats/HandworkJson.h"

#include "formats/PotFile.h"
#include "handwork/WholeMeasures.h"
#include "storage/PieceLibrary.h"
#include "support/Check.h"
#include "support/Hands.h"
#include "support/Refusal.h"
#include "support/Register.h"

#include <QTemporaryDir>
#include <nlohmann/json.hpp>

using namespace pottery;

class HandworkJsonTest : public QObject
{
    Q_OBJECT

private slots:
    void aPotListsItsHandworkAndComesBackWhole()
    {
        Pot pot = carvedTeapot();
        pot.decoration.marks.add(std::make_shared<Mark>(BrushStroke{Pigment::Iron, 3, {{15'000, 0}}, lidPart}));
        QCOMPARE(potDocument(pot)["uses"].dump(), json("['additions','cuts']").toStdString());
        QVERIFY(potFromJson(potToJson(pot)) == pot);
        pot.handwork = {};
        QCOMPARE(potDocument(pot)["version"].get<int>(), 1);
        QVERIFY2(potFromJson(potToJson(pot)).decoration.marks.all().empty(), "The paint has gone with the lid.");
    }

    void whatIsWrongIsNamed()
    {
        const auto refusal = [](const std::function<void(nlohmann::ordered_json&)>& spoil) {
            nlohmann::ordered_json document = potDocument(carvedTeapot());
            spoil(document);
            return refusalOf([&] { potFromJson(QString::fromStdString(document.dump())); });
        };
        VERIFY_CONTAINS(refusal([](auto& pot) { pot["additions"][0]["kind"] = "wing"; }),
                        "additions[0].kind must be one of");
        VERIFY_CONTAINS(refusal([](auto& pot) { pot["additions"][1]["count"] = 5; }),
                        "count must be a whole number from 1 to 4");
        VERIFY_CONTAINS(refusal([](auto& pot) { pot["additions"][1]["path"][2][0] = 1e9; }),
                        "path[2][0] must be a number");
        VERIFY_CONTAINS(refusal([](auto& pot) { pot["additions"][1]["id"] = 1; }), "additions[1] is there twice");
        VERIFY_CONTAINS(refusal([](auto& pot) { pot["additions"][0] = pot["additions"][2]; }),
                        "additions[2] is there twice");
        VERIFY_CONTAINS(refusal([](auto& pot) { pot["cuts"][2]["points"] = std::vector(4000, 15'000); }),
                        "cuts is past the limit");
    }

    void aCuratorGivesAPieceParts()
    {
        const QTemporaryDir folder;
        for (const QString name : {"ewer", "wrong"})
            writeFile(folder.filePath(name + ".csv"), "height,radius\n0,40\n120,40\n");
        writeFile(folder.filePath("ewer.json"),
                  json("{'label': {'name': 'Ewer'}, 'Parts': ['Lid ', {'add': 'handle', 'count': 2, 'thickness_mm': "
                       "10, 'path': [[100, 40], [100, 80], [40, 80], [40, 40]]}]}"));
        writeFile(folder.filePath("wrong.json"), json("{'label': {'name': 'Wrong'}, 'parts': ['wings']}"));
        const PieceLibrary library(GlazeLibrary(), folder.path());
        QCOMPARE(library.problems().size(), 1);
        VERIFY_CONTAINS(library.problems().front().text(), "wrong.json: parts[0] must be one of: handle,");
        const Pot ewer = library.potOf(library.all().front());
        QCOMPARE(ewer.handwork.parts().size(), 3);
        VERIFY_NEAR(measureWhole(ewer, ewer.form.section()).width, 180, 5);
    }
};

REGISTER_TEST(HandworkJsonTest)
#include "HandworkJsonTest.moc"
