#include "sharing/Sync.h"
#include "status/Inspection.h"
#include "storage/Content.h"
#include "storage/Counts.h"
#include "storage/FileTask.h"
#include "storage/Pin.h"
#include "support/Check.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace pottery;

namespace
{

const QString shownId = "27ec311ad08f4cd39f63f2319e44761f";
const QString hiddenId = "1bd242e848784080a734f951c3b7ffc9";

/// A copy of what 0.1.0 left behind.
struct Upgraded {
    Upgraded()
    {
        const QDir original(RELEASED_FOLDER "/0.1.0");
        for (const QString& file : FileTask().filesAt(original.path()))
            copyFile(file, root.filePath(original.relativeFilePath(file)));
    }

    QTemporaryDir root;
    DataFolder folder{root.filePath("data")};
    QString server = root.filePath("shared");
};

QJsonObject objectIn(const QByteArray& json)
{
    return QJsonDocument::fromJson(json).object();
}

Sync::Outcome syncWith(const QString& server, const DataFolder& folder)
{
    Gallery(folder).reconcile();
    return Sync(*folderTarget(server), server, {folder}).round();
}

} // namespace

class StoredDataTest : public QObject
{
    Q_OBJECT

private slots:
    void settingsPinContentAndCountsAreWhole()
    {
        const Upgraded old;
        QCOMPARE(statusOf(old.folder).problems.size(), 0);
        const QJsonObject stored = objectIn(readBytes(old.folder.settingsPath(), 1));
        const QVariantMap settings = SettingsStore::inspect(old.folder).values;
        QCOMPARE(stored.size(), 38);
        for (const QString& key : stored.keys()) {
            if (key != "version")
                QVERIFY2(QJsonValue::fromVariant(settings.value(key)) == stored[key], qPrintable(key));
        }
        QVERIFY(Pin(old.folder).matches("2468") && !Pin(old.folder).matches("2469"));

        const Content content(old.folder, settings);
        QVERIFY(content.glazes.find("moss") != nullptr && content.glazes.find("moss")->temperature == 1220);
        const auto piece = std::ranges::find(content.pieces.all(), "seed-jar", &Piece::id);
        QVERIFY(piece != content.pieces.all().end() && piece->name.at("de") == "Saatguttopf" && piece->ware == "moss");

        const QByteArray counts = Counts(old.folder.countsPath()).csv(',');
        for (const char* row : {"visits,all,2", "reached,keep,2", "language,de,1", "glaze,moss,1", "minutes,1 to 2,2"})
            VERIFY_CONTAINS(counts, QString("2026-12-29,") + row);
    }

    void everyPotIsWrittenAgainAsItWasStored_data()
    {
        QTest::addColumn<bool>("keepsIndex");
        QTest::newRow("with its index") << true;
        QTest::newRow("from the files alone") << false;
    }
    void everyPotIsWrittenAgainAsItWasStored()
    {
        QFETCH(const bool, keepsIndex);
        const Upgraded old;
        QVERIFY(keepsIndex || QFile::remove(old.folder.indexPath()));
        Gallery gallery(old.folder);
        QVERIFY(keepsIndex || gallery.reconcile().isEmpty());
        for (const auto& [code, id, visibility] :
             {std::tuple{"490573", shownId, Visibility::Shown}, {"316801", hiddenId, Visibility::Hidden}}) {
            const Gallery::Entry entry = gallery.index().withCode(code).value_or(Gallery::Entry{});
            QVERIFY(entry.record.id == id && entry.record.visibility == visibility);
            const KeptPot kept = gallery.open(entry.path);
            QCOMPARE(objectIn(keptPotToJson(kept.pot, kept.record.value_or(GalleryRecord{}), kept.thumbnail)),
                     objectIn(readBytes(gallery.fileOf(entry.path), 1)));
        }
    }

    void theSharedGalleryFillsANewKioskAndTakesNothingTwice()
    {
        const Upgraded old;
        const QStringList files = FileTask().filesAt(old.server);
        const DataFolder fresh(old.root.filePath("fresh"));
        for (const DataFolder& folder : {fresh, old.folder}) {
            const Sync::Outcome outcome = syncWith(old.server, folder);
            QCOMPARE(outcome.error.text(), "");
            QVERIFY(outcome.isInStep() && outcome.refusals.isEmpty());
        }
        QCOMPARE(FileTask().filesAt(old.server), files);
        const auto potIn = [](const DataFolder& folder) {
            Gallery gallery(folder);
            return gallery.open(gallery.index().withCode("490573").value_or(Gallery::Entry{}).path).pot;
        };
        QVERIFY(potIn(fresh) == potIn(old.folder));
        QCOMPARE(potIn(fresh).decoration.marks.count().marks, 2);
        QVERIFY(!Gallery(fresh).index().withId(hiddenId));
    }

    void theKioskGoesOnWhereTheOldOneStopped()
    {
        const Upgraded old;
        SettingsStore settings(old.folder);
        QVERIFY(settings.load().isEmpty());
        settings.change({{"server", old.server}});
        RunningKiosk kiosk({.dataDir = old.folder.path()});
        QCOMPARE(kiosk.evaluate("Languages.current"), "de");
        kiosk.tap("confirm");
        QCOMPARE(kiosk.step(), "shape");
        QCOMPARE(kiosk.pot().decoration.glaze.id, "jun");
        QCOMPARE(kiosk.pot().form.height(), 197.64893545297934);
        kiosk.flow().abandon();
        kiosk.tapEach({"gallery", "shelf-0"});
        QVERIFY(kiosk.shows("Moosgrün"));
    }

    void aMuseumsTranslationsStillFindTheirWords()
    {
        const QString shipped = readText(RELEASED_FOLDER "/../../translations/pottery_de.ts", 8);
        for (const QString& context :
             readText(RELEASED_FOLDER "/translation-contexts.txt", 1).split('\n', Qt::SkipEmptyParts))
            QVERIFY2(shipped.contains("<name>" + context + "</name>"), qPrintable(context));
    }
};

REGISTER_GUI_TEST(StoredDataTest)
#include "StoredDataTest.moc"
