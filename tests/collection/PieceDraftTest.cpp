#include "collection/PieceDraft.h"
#include "collection/Palette.h"
#include "formats/PotFile.h"
#include "formats/SettingRules.h"
#include "glaze/Encoded.h"
#include "storage/Content.h"
#include "storage/Exchange.h"
#include "support/Check.h"
#include "support/Register.h"
#include "support/Specimens.h"

#include <QTemporaryDir>

using namespace pottery;

namespace
{

/// Grey and lit from the left, with a patch high on its front, 30 degrees to the right.
SeenPot litCylinder(QColor patch)
{
    QImage picture(400, 400, QImage::Format_RGB32);
    QPainter painter(&picture);
    QLinearGradient light(40, 0, 360, 0);
    light.setStops({{0, QColor(200, 200, 200)}, {1, QColor(120, 120, 120)}});
    painter.fillRect(picture.rect(), light);
    painter.fillRect(240, 80, 80, 100, patch);
    return {picture, {{0.5, 0.9}, {0.5, 0.1}}};
}

PieceDraft drafted()
{
    const SeenPot seen = litCylinder(Qt::red);
    const FoundPart handles{ReadyMade::Handle, 2, 0, 20, {{100, 170}, {150, 150}, {140, 80}, {100, 50}}};
    PieceDraft draft = PieceDraft::traced(
        "cup.jpg", {.tracing = {cylinder(100, 200, 10), 10, {handles}, seen.view, true}, .picture = seen.picture});
    draft.setHeight(120);
    return draft;
}

} // namespace

class PieceDraftTest : public QObject
{
    Q_OBJECT

private slots:
    void aPhotographIsUnwrappedWithItsLightEvenedOut()
    {
        const QImage wrap = unwrapped(cylinder(50, 100, 10), {litCylinder(Qt::red)});
        const auto at = [&](double degrees, double down) {
            return wrap.pixelColor(qRound(wrap.width() * (0.5 + degrees / 360)) % wrap.width(),
                                   qRound(down * wrap.height()));
        };
        QVERIFY(at(30, 0.25).red() > 3 * at(30, 0.25).blue());
        QVERIFY(at(210, 0.25).red() > 3 * at(210, 0.25).blue()); // the back repeats the front
        for (const QColor plain : {at(-30, 0.25), at(30, 0.75), at(90, 0.25)})
            VERIFY_NEAR(plain.red(), plain.blue(), 8);
        VERIFY_NEAR(at(-50, 0.75).red(), at(50, 0.75).red(), 14); // it was 60
    }

    void eachPhotographHasItsOwnSide()
    {
        SeenPot back = litCylinder(Qt::blue);
        back.turn = 180;
        const QImage wrap = unwrapped(cylinder(50, 100, 10), {litCylinder(Qt::red), back});
        QVERIFY(wrap.pixelColor(wrap.width() * 7 / 12, wrap.height() / 4).red() > 150);
        QVERIFY(wrap.pixelColor(wrap.width() / 12, wrap.height() / 4).red() < 50);
    }

    void aPieceWearsItsDecorationOnTheSameSideAndNoPotFileHasIt()
    {
        const QTemporaryDir bench;
        Pot pot = potOfPiece(drafted().writeInto(bench.path(), {}), GlazeLibrary());
        const Portrait seen = portraitOf(pot, mapsOf(pot, 256), 200);
        const auto at = [&](double across) {
            return seen.image.pixelColor(
                (seen.bounds.topLeft() + QPointF(across * seen.bounds.width(), 0.42 * seen.bounds.height())).toPoint());
        };
        QVERIFY(at(0.66).red() > 2 * at(0.66).blue());
        VERIFY_NEAR(at(0.34).red(), at(0.34).blue(), 20);
        QVERIFY(!potToJson(pot).contains(".jpg"));
    }

    void itComesBackAsItWasSavedAndTravelsWhole()
    {
        const QTemporaryDir root;
        const DataFolder folder(root.filePath("one"));
        PieceDraft draft = drafted();
        draft.label.set("accession", "en", "1990.1");
        draft.label.set("story", "ja", QString(600, u'壺'));
        installPiece(folder, draft.writeInto(root.path(), {}));
        const DataFolder other(root.filePath("two"));
        FileTask task;
        importContent(other, folder.contentPath(), task);
        QCOMPARE(linesOf(task.problems), QStringList());

        const Piece piece = Content(other, usualSettings()).pieces.all().front();
        QCOMPARE(piece.accession.at("en"), "1990.1");
        VERIFY_NEAR(piece.wall, 6, 0.01);
        QVERIFY(nameOf(piece.handwork.additions.at(0)) == "handles");
        PieceDraft again = PieceDraft::of(piece);
        QCOMPARE(again.label.json("").dump(), draft.label.json("cup").dump());
        VERIFY_NEAR(again.height(), 120, 1e-6);
        VERIFY_NEAR(length(again.source.view.rim - draft.source.view.rim), 0, 1e-4);

        again.wearsDecoration = false;
        installPiece(other, again.writeInto(root.path(), {}), piece);
        const Content edited(other, usualSettings());
        QCOMPARE(linesOf(edited.problems), QStringList());
        QCOMPARE(QDir(other.piecesPath()).entryList({"*.jpg"}).size(), 1);
        removePiece(other, edited.pieces.all().front());
        QVERIFY(QDir(other.piecesPath()).isEmpty());
        QCOMPARE(QDir(other.path() + "/replaced").entryList({"*.jpg"}).size(), 3);
    }

    void aPictureStaysWhileAnyPieceWearsIt()
    {
        const QTemporaryDir root;
        const QTemporaryDir bench;
        const DataFolder folder(root.path());
        QImage wrap(64, 32, QImage::Format_RGB32);
        wrap.fill(Qt::red);
        folder.store(encoded(wrap, "jpg"), "content/pieces/wrap.jpg");
        for (const QString& stem : QStringList{"content/pieces/a", "content/pieces/b"}) {
            folder.store("height,radius\n0,30\n90,40\n", stem + ".csv");
            folder.store(
                json("{'label': {'name': 'Cup'}, 'decoration': 'wrap.jpg', 'parts': [{'add': 'lid', 'path': 'x'}]}"),
                stem + ".json");
        }
        const auto first = [&] { return Content(folder, usualSettings()).pieces.all().front(); };
        PieceDraft draft = PieceDraft::of(first());
        draft.setHeight(100);
        installPiece(folder, draft.writeInto(bench.path(), {}), draft.original);
        QVERIFY(!first().decoration.isEmpty());
        removePiece(folder, first());
        QVERIFY(!first().decoration.isEmpty());
        removePiece(folder, first());
        QVERIFY(QDir(folder.piecesPath()).isEmpty());
    }

    void aTypedPieceKeepsWhatTheEditorDoesNotShow()
    {
        const QTemporaryDir root;
        const QTemporaryDir bench;
        const DataFolder folder(root.path());
        folder.store("h (cm)\tr (cm)\n0\t3\n5\t7\n12\t4\n", "content/room 4/Urn.txt");
        folder.store(
            json("{'Label': {'name': 'Urn', 'chinese': '瓮'}, 'ware': null, 'height_mm': 240, 'parts': ['Lid']}"),
            "content/room 4/urn.json");
        folder.store("height,radius\n0,30\n90,40\n", "content/cup.csv");
        const auto own = [&] {
            const Content content(folder, usualSettings());
            return std::vector(content.pieces.all().begin(),
                               content.pieces.all().begin() + (content.problems.isEmpty() ? 2 : 0));
        };
        orderPieces(folder, {own().at(1), own().at(0)});
        const PieceDraft draft = PieceDraft::of(own().at(0));
        installPiece(folder, draft.writeInto(bench.path(), {}), draft.original);
        const Piece urn = own().at(0);
        QCOMPARE(urn.chinese, "瓮");
        QCOMPARE(urn.handwork.additions.size(), 1U);
        VERIFY_NEAR(heightOf(urn.shape.outline) / urn.shape.scale, 240, 0.01);
        QCOMPARE(own().at(1).id, "cup");
    }

    void choosingALipKeepsTheMuseumsNoteOnIt()
    {
        const QTemporaryDir root;
        const QTemporaryDir bench;
        const DataFolder folder(root.path());
        folder.store("height,radius\n0,30\n90,40\n", "content/cup.csv");
        folder.store(json("{'label': {'name': 'Cup'}, 'Lip': 'chipped in 1952', 'lip_note': 'see file'}"),
                     "content/cup.json");
        PieceDraft draft = PieceDraft::of(Content(folder, usualSettings()).pieces.all().front());
        QCOMPARE(draft.lip(), Lip::Round);
        draft.setLip(Lip::Flat);
        draft.setLip(Lip::Rolled);
        QCOMPARE(draft.lip(), Lip::Rolled);
        const Piece saved = draft.writeInto(bench.path(), {});
        QCOMPARE(saved.lip, Lip::Rolled);
        const QString description = readText(saved.descriptionPath, 1);
        QVERIFY(description.contains("chipped in 1952") && description.contains("see file"));
        QVERIFY(!description.contains("flat"));
    }

    void movingAnEndLeavesTheWallWhereItIsInThePicture()
    {
        PieceDraft draft = drafted();
        draft.push(60, 12);
        const auto widest = [&] {
            return draft.source.view.placeOf(std::ranges::max(draft.outline, {}, &Point::radius) * (1 / draft.height()),
                                             pi / 2);
        };
        const Vec2 before = widest();
        draft.moveAxis({0.5, 0.75}, {0.5, 0.05});
        VERIFY_NEAR(length(widest() - before), 0, 1e-6);
        VERIFY_NEAR(draft.height(), 120, 1e-6);
        draft.moveAxis({0.5, 0.2}, {0.5, 0.8});
        VERIFY_NEAR(length(widest() - before), 0, 1e-6);
    }

    void aMissingOrWrongPictureLeavesThePieceInUse_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::newRow("its picture gone.jpg is missing") << QByteArray("'decoration': 'gone.jpg'");
        QTest::newRow("decoration must be the name of a .jpg") << QByteArray("'decoration': '../../x.jpg'");
    }

    void aMissingOrWrongPictureLeavesThePieceInUse()
    {
        QFETCH(const QByteArray, keys);
        const QTemporaryDir root;
        const DataFolder folder(root.path());
        folder.store("height,radius\n0,30\n90,40\n", "content/cup.csv");
        folder.store(json("{'label': {'name': 'Cup'}, " + keys + "}"), "content/cup.json");
        const Content content(folder, usualSettings());
        QCOMPARE(content.pieces.all().front().id, "cup");
        VERIFY_CONTAINS(linesOf(content.problems).join('\n'), QTest::currentDataTag());
    }

    void theWareIsGuessedByItsColours()
    {
        QImage green(8, 8, QImage::Format_RGB32);
        green.fill(0x70a088);
        QCOMPARE(wareLike(paletteOf(green), GlazeLibrary(), {"ding", "longquan", "samian"}), "longquan");
    }
};

REGISTER_TEST(PieceDraftTest)
#include "PieceDraftTest.moc"
