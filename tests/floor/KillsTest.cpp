#include "formats/KeptPotFile.h"
#include "support/Check.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"
#include "support/Shell.h"

#include <QDirIterator>
#include <QRandomGenerator>

#include <iostream>

using namespace pottery;

namespace
{

/// The program that is killed: a kiosk that keeps pots, changes a setting and uploads, and says what it has done.
int beBusy(const QString& dataDir)
{
    const RunningKiosk kiosk({.dataDir = dataDir, .window = {640, 360}});
    QObject::connect(kiosk.window()->property("gallery").value<GalleryShelf*>(), &GalleryShelf::kept,
                     [](const QString& id) { std::cout << "kept " << id.toStdString() << std::endl; });
    QTimer potter;
    potter.callOnTimeout([&] {
        using enum VisitFlow::Step;
        kiosk.beginAVisit();
        kiosk.flow().finish(Knead);
        kiosk.flow().clayArrived();
        for (const auto step : {Shape, Glaze, Kiln, Firing, Admire})
            kiosk.flow().finish(step);
        kiosk.flow().answer(VisitFlow::Dialog::Keep, true);
    });
    potter.start(700);
    QTimer staff;
    staff.callOnTimeout([&] {
        const int next = kiosk.evaluate("Number(Settings.values.museum_name) + 1").toInt();
        kiosk.evaluate(QString("Settings.set('museum_name', '%1')").arg(next));
        std::cout << "set " << next << std::endl;
    });
    staff.start(10);
    return QGuiApplication::exec();
}

} // namespace

class KillsTest : public QObject
{
    Q_OBJECT

private slots:
    void whatWasCalledKeptIsThereAndEveryFileOpens()
    {
        const int kills = qEnvironmentVariableIsSet("POTTERY_SOAK") ? 200 : 12;
        const Shell shell;
        const DataFolder folder(shell.path("data"));
        QVERIFY(QDir().mkpath(folder.path()) && QDir().mkpath(shell.path("server")));
        writeFile(folder.settingsPath(), withSettings("{}", {{"server", shell.path("server")}}).toUtf8());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", shell.path(".")); // a killed program cannot tidy up
        QRandomGenerator random(9);
        QStringList kept;
        int lastSet = 0;
        for (int kill = 0; kill < kills; ++kill) {
            QProcess kiosk;
            kiosk.setProcessEnvironment(environment);
            kiosk.start(QCoreApplication::applicationFilePath(), {"floor/Kills", "--busy", folder.path()});
            QVERIFY2(kiosk.waitForReadyRead(60'000), kiosk.readAllStandardError());
            QVERIFY2(!kiosk.waitForFinished(random.bounded(3000)), kiosk.readAllStandardError());
            kiosk.kill();
            kiosk.waitForFinished();
            for (const QByteArray& line : kiosk.readAllStandardOutput().split('\n')) {
                if (line.startsWith("kept "))
                    kept.append(line.mid(5));
                else if (line.startsWith("set "))
                    lastSet = line.mid(4).toInt();
            }
            QCOMPARE(shell.run("check --data-dir data").error, "");
            QVERIFY(SettingsStore::inspect(folder).values["museum_name"].toInt() >= lastSet);
        }

        Gallery gallery(folder);
        QVERIFY(!kept.isEmpty() && !QFile::exists(shell.path("data/damaged")));
        for (const QString& id : kept) {
            const auto entry = gallery.index().withId(id);
            QVERIFY2(entry && gallery.open(entry->path).pot.firing, qPrintable(id));
        }
        int uploaded = 0;
        for (QDirIterator files(shell.path("server"), {"pot.json", "*.jpg"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = files.next();
            QVERIFY2(file.endsWith(".jpg") ? readBytes(file, 16).endsWith("\xff\xd9")
                                           : readKeptPot(file).pot.firing.has_value(),
                     qPrintable(file));
            uploaded += file.endsWith(".json") ? 1 : 0;
        }
        qInfo() << kills << "kills," << kept.size() << "pots kept," << uploaded << "uploaded," << lastSet << "settings";
    }
};

static int runKillsTest(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    if (QGuiApplication::arguments().value(1) == "--busy")
        return beBusy(QGuiApplication::arguments().value(2));
    KillsTest test;
    return QTest::qExec(&test, argc, argv);
}

REGISTER_MAIN(runKillsTest)
#include "KillsTest.moc"
