#include "glaze/Portrait.h"
#include "input/Keypad.h"
#include "kiosk/WallShelf.h"
#include "models/Languages.h"
#include "models/ShelfProgramme.h"
#include "sharing/SharedGallery.h"
#include "storage/FolderLock.h"
#include "support/Check.h"
#include "support/Glazed.h"
#include "support/Layout.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"
#include "support/Shell.h"

#include <QQmlExpression>

using namespace pottery;

namespace
{

/// The real shelf in a window, beside a kiosk that the test plays by changing the data folder.
struct Wall {
    QTemporaryDir root;
    DataFolder folder{root.path()};
    Gallery gallery{folder};
    std::optional<FolderLock> kiosk{folder};
    std::optional<WallShelf> shelf;

    void start(QSize size = {960, 540})
    {
        QTest::failOnWarning(QRegularExpression("."));
        shelf.emplace(Options{.dataDir = root.path(), .window = size, .shelf = true, .hasWindowSize = true});
        QVERIFY(shelf->window() != nullptr && QTest::qWaitForWindowExposed(shelf->window()));
    }
    QString keep(const Glaze& glaze, Visibility visibility = Visibility::Shown, const QString& language = "en")
    {
        return gallery
            .keep(sampleOf(glaze), thumbnailOf(sampleOf(glaze)), visibility, QDateTime::currentMSecsSinceEpoch(),
                  language)
            .path;
    }
    QVariant operator()(const QString& script) const
    {
        return QQmlExpression(qmlContext(shelf->window()), shelf->window(), script).evaluate();
    }
    [[nodiscard]] bool celebrates(const QString& path) const
    {
        return (*this)("shelf.celebrating && shelf.lit").toBool() && (*this)("shelf.programme.presented") == path;
    }
    /// In any picture that is on the screen.
    [[nodiscard]] bool shows(const QString& path) const
    {
        const QList<QQuickItem*> items = Keypad::uncovered(shelf->window()->contentItem());
        return std::ranges::any_of(items, [&](const QQuickItem* item) {
            return item->property("source").toString().contains(QFileInfo(path).baseName());
        });
    }
};

} // namespace

class ShelfTest : public QObject
{
    Q_OBJECT

private slots:
    void aKeptPotArrivesAndAHiddenOneGoes()
    {
        Wall wall;
        const QString old = wall.keep(shipped("ge"));
        wall.start();
        QTRY_VERIFY_WITH_TIMEOUT(wall("shelf.lit && !shelf.celebrating").toBool(), patience);
        const QString path = wall.keep(shipped("copper-red"), Visibility::Waiting, "fr");
        QTest::qWait(1000);
        QVERIFY(!wall.shows(path) && !wall.celebrates(path));

        wall.gallery.setVisibility(path, Visibility::Shown, 0);
        QTRY_VERIFY_WITH_TIMEOUT(wall.celebrates(path), patience);
        QCOMPARE(wall("Languages.current"), "fr");
        const auto redness = [&] {
            const QColor middle = wall.shelf->window()->grabWindow().pixelColor(480, 290);
            return middle.red() - middle.green();
        };
        QTRY_VERIFY_WITH_TIMEOUT(redness() > 30, patience);
        QTRY_VERIFY_WITH_TIMEOUT(wall.shows(old), patience);

        wall.gallery.setVisibility(path, Visibility::Hidden, 0);
        wall.gallery.setVisibility(old, Visibility::Deleted, 0);
        wall.shelf->window()->findChild<ShelfProgramme*>()->review();
        QVERIFY(!wall.shows(path) && !wall.shows(old) && redness() < 30);
        QCOMPARE(wall("Languages.current"), "en");
    }

    void everyOlderPotComesRoundAndNoneAsNew()
    {
        const QTemporaryDir root;
        Gallery gallery{DataFolder(root.path())};
        QSet<QString> unseen;
        for (int pot = 0; pot < 60; ++pot)
            unseen.insert(
                gallery.keep({.form = startingCylinder()}, {}, Visibility::Shown, QDateTime::currentMSecsSinceEpoch())
                    .path);
        Problems problems;
        GalleryShelf shelf(DataFolder(root.path()), problems);
        ShelfProgramme programme;
        programme.setProperty("gallery", QVariant::fromValue(&shelf));
        programme.review();
        const QString hidden = gallery.index().page(Visibility::Shown, 0, 1)[0].path;
        gallery.setVisibility(hidden, Visibility::Hidden, 0);
        for (int turn = 0; turn < 360; ++turn) {
            programme.next();
            QStringList places = programme.property("places").toStringList();
            QVERIFY(!programme.property("fresh").toBool() && places.removeDuplicates() == 0 && !places.contains(""));
            unseen.remove(places.value(programme.place()));
        }
        QCOMPARE(unseen, QSet<QString>{hidden});
    }

    void itFollowsTheKiosksSettingsAndSleep()
    {
        Wall wall;
        wall.start();
        SettingsStore(wall.folder).change({{"shelf_rotation", 90}});
        QTRY_VERIFY_WITH_TIMEOUT(wall("Theme.portrait").toBool(), patience);
        writeFile(wall.folder.statusPath(), reportToJson({.time = QDateTime::currentDateTime(), .isAsleep = true}));
        QTRY_COMPARE_WITH_TIMEOUT(wall.shelf->window()->grabWindow().pixelColor(9, 9), QColor(Qt::black), patience);
        writeFile(wall.folder.statusPath(),
                  reportToJson({.time = QDateTime::currentDateTime().addSecs(-600), .isAsleep = true}));
        QTRY_VERIFY_WITH_TIMEOUT(wall("shelf.visible").toBool(), patience);
    }

    void onAPcOfItsOwnItReadsTheSharedGallery()
    {
        const Shell shell;
        Wall wall;
        wall.kiosk.reset();
        const FolderLock own(wall.folder, true);
        QDir().mkpath(shell.path("server"));
        SettingsStore(wall.folder).change({{"server", shell.path("server")}});
        wall.start();
        QTRY_COMPARE_WITH_TIMEOUT(shell.run("fleet --from server").code, 0, patience);
        QCOMPARE(shell.run("status --data-dir " + wall.root.path()).error, "");
        QCOMPARE(shell.run("make --glaze jun --atmosphere reduction -o pot.json").error, "");
        QCOMPARE(shell.run("upload pot.json --to server").error, "");
        QTRY_VERIFY_WITH_TIMEOUT(wall("shelf.celebrating && shelf.lit").toBool(), patience);
        const QString id = wall.gallery.index().page(Visibility::Shown, 0, 1).at(0).record.id;
        ChangeLog(*folderTarget(shell.path("server"))).append({id, 101, Visibility::Hidden});
        QTRY_COMPARE_WITH_TIMEOUT(wall("shelf.programme.presented"), "", patience);
    }

    void itFitsInEveryLanguage_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("landscape") << QSize(1280, 720);
        QTest::newRow("portrait") << QSize(720, 1280);
    }
    void itFitsInEveryLanguage()
    {
        QFETCH(const QSize, size);
        Wall wall;
        SettingsStore(wall.folder).change({{"museum_name", "Museum of History and Ceramics"}});
        wall.start(size);
        const auto look = [&](const QString& scene) {
            QQuickWindow& window = *wall.shelf->window();
            for (const QString& language : Languages::codesWith({})) {
                wall("root.firstLanguage = '" + language + "'");
                QTest::qWait(150);
                QCOMPARE(layoutFaults(window).join('\n'), "");
                if (const QString folder = qEnvironmentVariable("POTTERY_SCREENS"); !folder.isEmpty())
                    window.grabWindow().save(
                        QString("%1/%2-%3-shelf-%4.jpg").arg(folder, QTest::currentDataTag(), language, scene));
            }
        };
        look("empty");
        const QString path = wall.keep(shipped("sanggam"), Visibility::Shown, {});
        QTRY_VERIFY_WITH_TIMEOUT(wall.celebrates(path), patience);
        look("fresh");
    }
};

REGISTER_GUI_TEST(ShelfTest)
#include "ShelfTest.moc"
