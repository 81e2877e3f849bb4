#include "formats/PotFile.h"
#include "formats/SettingRules.h"
#include "scene/PotMaps.h"
#include "staff/EditorView.h"
#include "staff/PieceEditor.h"
#include "storage/Content.h"
#include "storage/SettingsStore.h"
#include "support/Check.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"
#include "support/Specimens.h"

using namespace pottery;

namespace
{

Content contentOf(const RunningKiosk& kiosk)
{
    const DataFolder folder(kiosk.dataDir());
    return {folder, SettingsStore::valuesInUse(folder)};
}

void addFile(RunningKiosk& kiosk, const QTemporaryDir& stick, const QString& name)
{
    kiosk.callStaff("Collection");
    kiosk.tap("addContent");
    kiosk.browseTo(stick.path());
    kiosk.tap("entry-" + name);
}

void typeInto(RunningKiosk& kiosk, const QString& button, const QString& text)
{
    kiosk.tap(button);
    kiosk.visible("textInput").front()->setProperty("text", text);
    kiosk.tap("confirm");
}

/// Of a place in the editor's picture.
QPointF placeIn(const RunningKiosk& kiosk, Vec2 place)
{
    const auto* view = qobject_cast<EditorView*>(kiosk.visible("editorView").front());
    const QPointF pixel = view->mapToScene(view->pixelOf(place));
    return {pixel.x() / kiosk.window()->width(), pixel.y() / kiosk.window()->height()};
}

} // namespace

class CollectionTest : public QObject
{
    Q_OBJECT

private slots:
    void aPhotographBecomesAPieceThatVisitorsCopyAndTrace()
    {
        const QTemporaryDir stick;
        photographOf(specimen("neck-amphora", "black-figure")).save(stick.filePath("IMG_1.jpg"), nullptr, 90);
        RunningKiosk kiosk(Options{});
        kiosk.evaluate("Access.calm = true");
        addFile(kiosk, stick, "IMG_1.jpg");
        kiosk.tapEach({"digit-2", "digit-6", "digit-0", "enter", "tab-2"});
        typeInto(kiosk, "label-0", "Our amphora");
        typeInto(kiosk, "label-4", "1921.7");
        kiosk.tapEach({"labelLanguage-more"});
        typeInto(kiosk, "label-0", "双耳瓶");
        kiosk.tap("tab-4");
        QTRY_VERIFY_WITH_TIMEOUT(kiosk.visible("preview").front()->findChild<GhostPotter*>()->formLikeness() > 0.2,
                                 patience);
        kiosk.tapEach({"lock"}); // as when staff are called away
        kiosk.callStaff("Collection");
        kiosk.tapEach({"saveContent", "own-0"});

        const Piece piece = contentOf(kiosk).pieces.all().front();
        VERIFY_NEAR(heightOf(piece.shape.outline), 260, 0.01);
        QCOMPARE(piece.name.at("zh_CN"), "双耳瓶");
        QCOMPARE(piece.ware, "black-figure");
        QVERIFY(nameOf(piece.handwork.additions.at(0)) == "handles");

        kiosk.tapEach({"lock", "begin", "pieces"});
        QVERIFY(kiosk.shows("Our amphora") && kiosk.shows("1921.7"));
        VERIFY_CONTAINS(kiosk.visible("piece-0").front()->property("picture").toString(), "photograph");
        kiosk.evaluate("Access.calm = true");
        kiosk.tapEach({"copyPiece", "toWheel", "toGlaze", "handworkDone", "design"});
        const auto wallColour = [&] {
            kiosk.settle();
            return kiosk.window()->findChild<PotMaps*>("maps")->property("averageColour").value<QColor>();
        };
        const QColor bare = wallColour();
        kiosk.tap("traceIt");
        QVERIFY(wallColour().red() < bare.red() - 8);
        QVERIFY(kiosk.pot().decoration.wrap.path.empty());
        kiosk.tapEach({"traceIt", "task-0", "design", "traceIt"});
        QCOMPARE(kiosk.pot().decoration.fit, DesignFit::Cleared);
        kiosk.tap("toKiln"); // with nothing painted
        QCOMPARE(kiosk.pot().decoration.fit, DesignFit::Fitted);
    }

    void anOutlineIsMendedByFingerOrByButtons()
    {
        const QTemporaryDir stick;
        writeFile(stick.filePath("cup.txt"), "r h\n50 0\n50 120\n");
        RunningKiosk kiosk;
        addFile(kiosk, stick, "cup.txt");
        kiosk.awaitButton("saveContent");
        const PieceEditor& editor = *kiosk.evaluate("door.pieceEditor").value<PieceEditor*>();
        const auto radius = [&](double height) { return radiusAt(editor.draft().outline, height); };
        const auto placeOf = [&](Point point) {
            return placeIn(kiosk, editor.draft().source.view.placeOf(point * (1.0 / 120), pi / 2));
        };
        kiosk.drag({{placeOf({-50, 60}), placeOf({-70, 60})}});
        VERIFY_NEAR(radius(60), 70, 1);
        VERIFY_NEAR(radius(10), 50, 1e-6);
        kiosk.drag({{placeOf({0, 120}), placeOf({0, 100})}});
        VERIFY_NEAR(radius(72), 84, 2); // it is as high as before, so all else has grown
        kiosk.tapEach({"undoEdit", "undoEdit"});
        VERIFY_NEAR(radius(60), 50, 1e-6);
        for (const char* button :
             {"spot-less", "widen-more", "lip-less", "tab-1", "part-lid", "part-spout", "removePart-0", "saveContent"})
            kiosk.keyTo(button);
        kiosk.awaitButton("own-0");
        const Piece piece = contentOf(kiosk).pieces.all().front();
        VERIFY_NEAR(radiusAt(piece.shape.outline, 110), 51, 0.1);
        QCOMPARE(nameOf(piece.handwork.additions.at(0)), "spout");
        QCOMPARE(piece.lip, Lip::Rolled);
    }

    void aSherdOrABadFileMakesNoPiece()
    {
        const QTemporaryDir stick;
        halfSectionOf(specimen("meiping").form.outline, 5, false, 120).save(stick.filePath("rim.png"));
        writeFile(stick.filePath("bad.jpg"), "not a picture");
        writeFile(stick.filePath("tiny.csv"), "height,radius\n0,3\n12,4\n");
        RunningKiosk kiosk;
        addFile(kiosk, stick, "bad.jpg");
        kiosk.awaitButton("close");
        QVERIFY(kiosk.shows("bad.jpg: is not a picture"));
        kiosk.tap("close");
        addFile(kiosk, stick, "rim.png");
        kiosk.awaitButton("confirm");
        QVERIFY(kiosk.shows("only part of a pot"));
        kiosk.tap("decline");
        addFile(kiosk, stick, "tiny.csv");
        QTRY_VERIFY_WITH_TIMEOUT(kiosk.shows("the wheel makes nothing under"), patience);
        QVERIFY(!kiosk.visible("saveContent").front()->isEnabled());
        kiosk.tapEach({"discard", "confirm"});
        QVERIFY(contentOf(kiosk).pieces.all().front().isShipped());
    }

    void piecesAreReorderedEditedAndDeleted()
    {
        const QTemporaryDir root;
        for (const char* name : {"a", "b"})
            DataFolder(root.path()).store("height,radius\n0,30\n90,40\n", QString("content/%1.csv").arg(name));
        RunningKiosk kiosk({.dataDir = root.path()});
        kiosk.evaluate("Settings.toggle('pieces_off', 'a')");
        kiosk.callStaff("Collection");
        kiosk.tapEach({"own-0", "later", "own-0", "editContent", "giveHeight", "digit-1", "digit-5", "digit-0", "enter",
                       "saveContent", "own-1"});
        QCOMPARE(contentOf(kiosk).pieces.all().at(1).id, "a");
        VERIFY_NEAR(heightOf(contentOf(kiosk).pieces.all().at(0).shape.outline), 150, 0.01);
        QVERIFY(kiosk.shows("not offered"));
        kiosk.tapEach({"deleteContent", "confirm"});
        QVERIFY(contentOf(kiosk).pieces.all().at(1).isShipped());
        QCOMPARE(linesOf(contentOf(kiosk).problems), QStringList());
    }

    void aPotOutlivesTheWareAndTheStampThatItUsed()
    {
        const QTemporaryDir stick;
        QImage swatch(200, 200, QImage::Format_RGB32);
        swatch.fill(0x3060b0);
        QPainter(&swatch).fillRect(150, 20, 30, 30, QColor(0xe0c040));
        swatch.save(stick.filePath("glaze.png"));
        writeFile(stick.filePath("sun.svg"), "<svg viewBox='0 0 9 9'><circle cx='4' cy='4' r='3' fill='red'/></svg>");
        RunningKiosk kiosk({.start = "glaze"});
        kiosk.tap("glaze-ru"); // a pot with no work in it would not wait for staff
        kiosk.callStaff("Collection");
        kiosk.tapEach({"tab-1", "addContent", "base-more", "fineLip", "takeColours"});
        kiosk.browseTo(stick.path());
        kiosk.tapEach({"entry-glaze.png", "tab-1", "colour-3"});
        kiosk.drag({{placeIn(kiosk, {0.82, 0.17}), placeIn(kiosk, {0.82, 0.17})}});
        kiosk.tapEach({"tab-2", "quality-5-more", "saveContent", "own-0", "tab-2", "addContent"});
        kiosk.browseTo(stick.path());
        kiosk.tapEach({"entry-sun.svg", "closer", "saveContent", "own-0", "editContent", "tab-2"});
        typeInto(kiosk, "label-0", "Sun");
        kiosk.tapEach({"saveContent", "own-0", "lock"});
        const Content content = contentOf(kiosk);
        const Glaze& ware = content.glazes.all().front();
        VERIFY_NEAR(ware.colour.reduced.blue, 0xb0 / 255.0, 0.02);
        VERIFY_NEAR(ware.foot.reduced.red, 0xe0 / 255.0, 0.02);
        QCOMPARE(ware.spots.size(), 1U);
        QVERIFY(!ware.hasFineLip); // it began from Ru, which has one
        QCOMPARE(content.motifs.all().size(), 1U);

        const QString stamp = "motif-" + content.motifs.all()[0].motif.name();
        kiosk.tapEach({"glaze-" + QString::fromStdString(ware.id), "task-5", stamp});
        QCOMPARE(kiosk.visible(stamp).front()->property("text"), "Sun");
        kiosk.settle();
        kiosk.drag({{0.5, 0.55, 0.5, 0.55}});
        const QByteArray file = potToJson(kiosk.pot());
        VERIFY_CONTAINS(file, content.motifs.all()[0].motif.path);

        kiosk.callStaff("Collection");
        kiosk.tapEach({"tab-1", "own-0", "deleteContent", "confirm", "tab-2", "own-0", "deleteContent", "confirm"});
        QVERIFY(contentOf(kiosk).motifs.all().empty() &&
                contentOf(kiosk).glazes.all().size() == GlazeLibrary().all().size());
        QVERIFY(potFromJson(file) == kiosk.pot());
    }

    void aSpreadsheetComesInAndTheCollectionGoesOut()
    {
        const QTemporaryDir stick;
        halfSectionOf(specimen("jar").form.outline, 5).save(stick.filePath("a.png"));
        writeFile(stick.filePath("list.csv"), "title,height (cm),image\nOur jar,15,a.png\nLost,9,b.png\n");
        RunningKiosk kiosk;
        kiosk.callStaff("Collection");
        kiosk.tapEach({"tab-3", "importCatalogue"});
        kiosk.browseTo(stick.path());
        kiosk.tap("entry-list.csv");
        kiosk.awaitButton("close");
        QVERIFY(kiosk.shows("line 2: Our jar came in") && kiosk.shows("line 3: b.png is not in"));
        kiosk.tapEach({"close", "exportCollection"});
        kiosk.browseTo(stick.path());
        kiosk.tapEach(
            {"useFolder", "close", "tab-0", "own-0", "deleteContent", "confirm", "tab-3", "importCollection"});
        kiosk.browseTo(stick.path());
        kiosk.tapEach({"entry-" + QDir(stick.path()).entryList({"*.zip"}).value(0), "close", "tab-0", "own-0"});
        QVERIFY(kiosk.shows("Our jar"));
    }
};

REGISTER_GUI_TEST(CollectionTest)
#include "CollectionTest.moc"
