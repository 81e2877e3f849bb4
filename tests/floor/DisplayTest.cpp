// Every touch and key here comes through the display server that the package starts, as it is shipped.

#include "formats/KeptPotFile.h"
#include "formats/PotFile.h"
#include "storage/Pin.h"
#include "support/Check.h"
#include "support/InstalledDisplay.h"
#include "support/Pots.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"
#include "support/Scribe.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <QStandardPaths>
#include <csignal>
#include <linux/input-event-codes.h>

using namespace pottery;

namespace
{

InstalledDisplay* ownDisplay = nullptr;

/// The kiosk in this process, so that a test can find its buttons, as a client of `ownDisplay`.
class Client : public QObject
{
public:
    explicit Client(const QString& start = {}) : kiosk({.kiosk = true, .start = start})
    {
        kiosk.window()->installEventFilter(this);
        kiosk.keepPeoplesPace();
        kiosk.drawEveryFrame();
        kiosk.glass = [this](const QMap<int, QPointF>& fingers) {
            ownDisplay->screen.hold(fingers);
            if (!QTest::currentTestFailed())
                QTRY_VERIFY2_WITH_TIMEOUT(feels(fingers), "The touches did not reach the kiosk.", patience);
        };
        QTRY_COMPARE_WITH_TIMEOUT(kiosk.window()->size(), kiosk.window()->screen()->size(), patience);
        kiosk.settle();
    }

    RunningKiosk kiosk;
    QList<quint32> keys;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::KeyPress)
            keys.append(static_cast<QKeyEvent*>(event)->nativeScanCode() - 8);
        if (const auto* touch = dynamic_cast<QTouchEvent*>(event)) {
            m_contacts.clear();
            for (const QEventPoint& point : touch->points()) {
                if (point.state() != QEventPoint::Released)
                    m_contacts.append(point.position());
            }
        }
        return false;
    }

private:
    [[nodiscard]] bool feels(const QMap<int, QPointF>& fingers) const
    {
        const QSize size = kiosk.window()->size();
        return m_contacts.size() == fingers.size() && std::ranges::all_of(fingers, [&](QPointF finger) {
                   return std::ranges::any_of(m_contacts, [&](QPointF contact) {
                       return QLineF(contact, {finger.x() * size.width(), finger.y() * size.height()}).length() < 2;
                   });
               });
    }

    QList<QPointF> m_contacts;
};

/// The real program, started as its unit starts it and seen only from outside.
class Exhibit
{
public:
    explicit Exhibit(QMap<QString, QString> variables = {}) : display(std::move(variables)) { start(); }
    Q_DISABLE_COPY_MOVE(Exhibit)
    ~Exhibit()
    {
        program.kill();
        program.waitForFinished();
    }

    void start() { startUnit(program, "pottery-kiosk", {"--start", "shape"}); }

    void startUnit(QProcess& process, const QString& unit, const QStringList& more = {}) const
    {
        process.setProcessEnvironment(environmentWith(display.kioskVariables()));
        process.setProcessChannelMode(QProcess::ForwardedChannels);
        process.start(POTTERY_KIOSK,
                      unitSetting(unit, "ExecStart").mid(1).replaceInStrings("%S", m_state.path()) + more);
    }

    /// Each after the screen that it is on.
    [[nodiscard]] QString windows() const
    {
        QStringList found;
        for (const QJsonValue screen :
             QJsonDocument::fromJson(display.ask({"--type", "get_tree"}).toUtf8())["nodes"].toArray()) {
            for (const QJsonValue workspace : screen["nodes"].toArray()) {
                for (const QJsonValue window : workspace["nodes"].toArray())
                    found << screen["name"].toString() + ": " + window["app_id"].toString() +
                                 (window["focused"].toBool() ? ", with the keys" : "");
            }
        }
        return found.join("; ");
    }

    [[nodiscard]] Form draft() const
    {
        const QString path = m_state.filePath("pottery-kiosk/draft.json");
        return QFile::exists(path) ? readPot(path).form : startingCylinder();
    }

    [[nodiscard]] bool hasNoScreen() const { return display.ask({"--type", "get_outputs"}).simplified() == "[ ]"; }

    /// Pulls the wall in and out until the pot on the disk has changed.
    [[nodiscard]] bool answersAFinger()
    {
        const Form before = draft();
        double way = 1;
        for (const QDeadlineTimer deadline(patience); draft() == before; way = -way) {
            if (deadline.hasExpired() || program.state() == QProcess::NotRunning)
                return false;
            for (int step = 0; step <= 6; ++step) {
                display.screen.hold({{1, {0.54 + way * 0.006 * step, 0.5}}});
                QTest::qWait(40);
            }
            display.screen.hold({});
            QTest::qWait(1000);
        }
        return true;
    }

    InstalledDisplay display;
    QProcess program;

private:
    QTemporaryDir m_state;
};

bool hasFailed(const QProcess& process)
{
    return process.state() == QProcess::NotRunning &&
           (process.exitStatus() == QProcess::CrashExit || process.exitCode() != 0);
}

} // namespace

class DisplayTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (ownDisplay == nullptr)
            QSKIP("sway or Xorg is missing");
    }

    void aPotIsMadeFromTheAttractScreenToTheGallery()
    {
        Client client;
        RunningKiosk& kiosk = client.kiosk;
        QCOMPARE(kiosk.step(), "attract");
        kiosk.drag({{0.5, 0.5, 0.5, 0.5}}, 1);
        QCOMPARE(kiosk.step(), "knead");
        kiosk.drag({{0.5, 0.5, 0.53, 0.55}});
        QTRY_VERIFY(kiosk.controller().block()->roundness() > 0);
        kiosk.tapEach({"toWheel", "hand"});
        kiosk.settle();
        kiosk.drag({{kiosk.placeOf({-60, 70, 0}), kiosk.placeOf({-90, 80, 0})},
                    {kiosk.placeOf({60, 70, 0}), kiosk.placeOf({90, 80, 0})}});
        kiosk.tapEach({"toGlaze", "glaze-ding", "task-2"});
        kiosk.drag({{0.48, 0.5, 0.52, 0.55}});
        kiosk.tapEach({"toKiln", "light", "skip", "save", "confirm"});
        QTRY_COMPARE_WITH_TIMEOUT(kiosk.step(), "kept", patience);

        const Pot made = kiosk.pot();
        QVERIFY(made.firing && widestRadius(made.form.outline) > 80 && made.decoration.marks.count().marks > 0);
        QVERIFY(readKeptPot(QDirIterator(kiosk.dataDir() + "/pots", QDir::Files, QDirIterator::Subdirectories).next())
                    .pot == made);
        kiosk.tapEach({"gallery", "shelf-0"});
        QVERIFY(kiosk.step() == "view" && kiosk.pot() == made);
    }

    void tenFingersPaintAtOnce()
    {
        Client client("glaze");
        RunningKiosk& kiosk = client.kiosk;
        kiosk.tap("task-2");
        kiosk.settle();
        QMap<int, QPointF> fingers;
        for (int finger = 1; finger <= 10; ++finger)
            fingers[finger] = kiosk.placeOf({-25, 15 + 11.0 * finger, 60});
        for (int step = 0; step < 4; ++step) {
            for (QPointF& place : fingers)
                place.rx() += 0.015;
            kiosk.hold(fingers);
            QCOMPARE(kiosk.controller().grips().size(), 10);
        }
        kiosk.hold({});
        QCOMPARE(kiosk.pot().decoration.marks.count().marks, 10);
    }

    /// No size comes through Wayland, so a palm is a contact like any other.
    void aRestingPalmNeitherShapesNorEndsTheStroke()
    {
        Client client("shape");
        RunningKiosk& kiosk = client.kiosk;
        const QPointF palm = kiosk.placeOf({-40, 30, 50});
        const auto pullWith = [&](bool hasPalm) {
            for (int step = 0; step <= 4; ++step) {
                QMap<int, QPointF> fingers{{1, QPointF(0.56 + 0.01 * step, 0.45)}};
                if (hasPalm && step % 4 != 0)
                    fingers[2] = palm + QPointF(0.001 * (step % 2), 0);
                kiosk.hold(fingers);
            }
            kiosk.hold({});
            Form form = kiosk.pot().form;
            kiosk.tap("undo");
            kiosk.settle();
            return form;
        };
        const Form alone = pullWith(false);
        QVERIFY(widestRadius(alone.outline) > 70);
        VERIFY_NEAR(gapBetween(pullWith(true).outline, alone.outline), 0, 2);
        QVERIFY(kiosk.pot().form == startingCylinder());
    }

    void staffGetInByALongPress()
    {
        Client client;
        RunningKiosk& kiosk = client.kiosk;
        Pin::set(DataFolder(kiosk.dataDir()), "1357");
        kiosk.hold({{1, kiosk.placeOf(*kiosk.visible("staffCorner").front())}});
        QVERIFY(kiosk.awaitButton("digit-1") != nullptr);
        kiosk.hold({});
        kiosk.tapEach({"digit-1", "digit-3", "digit-5", "digit-7", "enter", "page-Status"});
        QVERIFY(kiosk.shows("Free disk space"));
    }

    void theCompositorActsOnNoChord()
    {
        Client client("shape");
        const QList<QList<int>> chords{{KEY_LEFTCTRL, KEY_LEFTALT, KEY_F2},
                                       {KEY_LEFTCTRL, KEY_LEFTALT, KEY_BACKSPACE},
                                       {KEY_LEFTCTRL, KEY_LEFTALT, KEY_DELETE},
                                       {KEY_LEFTALT, KEY_F4},
                                       {KEY_LEFTALT, KEY_TAB},
                                       {KEY_LEFTALT, KEY_ESC},
                                       {KEY_LEFTMETA, KEY_D},
                                       {KEY_LEFTMETA, KEY_2},
                                       {KEY_LEFTMETA, KEY_LEFTSHIFT, KEY_Q},
                                       {KEY_LEFTMETA, KEY_LEFTSHIFT, KEY_E},
                                       {KEY_LEFTCTRL, KEY_Q},
                                       {KEY_F11}};
        for (const QList<int>& chord : chords) {
            client.keys.clear();
            ownDisplay->screen.chord(chord);
            QTRY_VERIFY2_WITH_TIMEOUT(client.keys.contains(chord.last()), qPrintable(QString::number(chord.last())),
                                      patience);
        }
        QCOMPARE(client.kiosk.window()->visibility(), QWindow::FullScreen);
        QCOMPARE(client.kiosk.step(), "shape");
    }

    void theSpeechKeyHasTheScreenAndTheFocusedButtonRead()
    {
        const Scribe scribe;
        Exhibit exhibit;
        QVERIFY(exhibit.answersAFinger());
        exhibit.display.screen.chord({KEY_KPASTERISK});
        QTRY_VERIFY_WITH_TIMEOUT(scribe.read("said").endsWith("wide.\nChoose a glaze\n"), patience);
    }

    void theKioskIsBackWhenItsScreenIs()
    {
        Exhibit exhibit;
        QVERIFY(exhibit.answersAFinger());
        exhibit.display.screen.unplug();
        QTRY_VERIFY_WITH_TIMEOUT(exhibit.hasNoScreen(), patience);
        QTest::qWait(2000);
        exhibit.display.ask({"create_output"});
        QVERIFY(exhibit.answersAFinger());
    }

    void theShelfComesAndGoesWithASecondScreenAndLeavesTouchOnTheFirst()
    {
        Exhibit exhibit;
        QVERIFY(unitSetting("pottery-kiosk", "Wants").contains("pottery-kiosk-second-screen.service"));
        QProcess shelf;
        exhibit.startUnit(shelf, "pottery-kiosk-second-screen");
        const auto end = qScopeGuard([&] {
            shelf.kill();
            shelf.waitForFinished();
        });
        QVERIFY(exhibit.answersAFinger());
        QCOMPARE(exhibit.windows(), "X11-1: pottery-kiosk, with the keys");
        exhibit.display.ask({"create_output"});
        QTRY_COMPARE_WITH_TIMEOUT(exhibit.windows(),
                                  "X11-1: pottery-kiosk, with the keys; X11-2: pottery-second-screen", patience);
        VERIFY_CONTAINS(exhibit.display.ask({"--type", "get_workspaces"}),
                        QRegularExpression("(?s)(.visible.: true.*){2}"));
        exhibit.display.screen.lowerNewestScreen();
        QVERIFY(exhibit.answersAFinger());

        exhibit.program.kill();
        exhibit.program.waitForFinished();
        exhibit.start();
        QVERIFY(exhibit.answersAFinger());
        QCOMPARE(exhibit.windows(), "X11-1: pottery-kiosk, with the keys; X11-2: pottery-second-screen");
        exhibit.display.screen.unplug(1);
        QTRY_COMPARE_WITH_TIMEOUT(exhibit.windows(), "X11-1: pottery-kiosk, with the keys", patience);
        QVERIFY(exhibit.answersAFinger() && shelf.state() == QProcess::Running);
    }

    void aScreenThatWasOffAtBootGetsTheKiosk()
    {
        Exhibit exhibit(QMap<QString, QString>{{"WLR_X11_OUTPUTS", "0"}});
        QTest::qWait(3000);
        QVERIFY(exhibit.hasNoScreen());
        exhibit.display.ask({"create_output"});
        QVERIFY(exhibit.answersAFinger());
    }

    void bothUnitsFailWhenTheCompositorDoes_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("dies") << SIGKILL;
        QTest::newRow("quits") << SIGTERM;
        QTest::newRow("freezes") << SIGSTOP;
    }
    void bothUnitsFailWhenTheCompositorDoes()
    {
        QFETCH(const int, signal);
        QCOMPARE(unitSetting("pottery-kiosk", "Restart"), QStringList{"on-failure"});
        QCOMPARE(unitSetting("pottery-kiosk-display", "Restart"), QStringList{"always"});
        Exhibit exhibit(QMap<QString, QString>{{"POTTERY_DISPLAY_PATIENCE", "8"}});
        QVERIFY(exhibit.answersAFinger());
        exhibit.display.signalCompositor(signal);
        QTRY_VERIFY_WITH_TIMEOUT(hasFailed(exhibit.display.service()) && hasFailed(exhibit.program), patience);
        QVERIFY(exhibit.draft() != startingCylinder());
        exhibit.display.start();
        exhibit.start();
        QVERIFY(exhibit.answersAFinger());
    }
};

static int runDisplayTest(int argc, char** argv)
{
    std::optional<InstalledDisplay> display;
    if (!QStandardPaths::findExecutable("sway").isEmpty() && QFile::exists("/usr/lib/xorg/Xorg")) {
        const QCoreApplication forStarting(argc, argv);
        ownDisplay = &display.emplace();
        qunsetenv("DISPLAY");
        const QMap<QString, QString> variables = display->kioskVariables();
        for (const auto& [name, value] : variables.asKeyValueRange())
            qputenv(qPrintable(name), value.toLocal8Bit());
    }
    const QGuiApplication application(argc, argv);
    DisplayTest test;
    return QTest::qExec(&test, argc, argv);
}

REGISTER_MAIN(runDisplayTest)
#include "DisplayTest.moc"
