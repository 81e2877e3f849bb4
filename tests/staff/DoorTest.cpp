#include "formats/Files.h"
#include "status/Inspection.h"
#include "storage/Pin.h"
#include "support/Check.h"
#include "support/FailingFlush.h"
#include "support/Register.h"
#include "support/RunningKiosk.h"

#include <QRegularExpression>
#include <QSignalSpy>

using namespace pottery;

namespace
{

bool isOpen(const RunningKiosk& kiosk)
{
    return !kiosk.visible("lock").isEmpty();
}

void knock(RunningKiosk& kiosk)
{
    kiosk.hold({{1, kiosk.placeOf(*kiosk.visible("staffCorner").front())}});
    QVERIFY(kiosk.awaitButton("close") != nullptr);
    kiosk.hold({});
}

void enter(RunningKiosk& kiosk, const QString& digits)
{
    for (const QChar digit : digits)
        kiosk.tap(QString("digit-") + digit);
    kiosk.tap("enter");
}

} // namespace

class DoorTest : public QObject
{
    Q_OBJECT

private slots:
    void inAWindowTheFirstEntrySetsThePin()
    {
        RunningKiosk kiosk;
        kiosk.drag({{0.56, 0.5, 0.62, 0.4}});
        const Pot mine = kiosk.pot();
        knock(kiosk);
        enter(kiosk, "1357");
        enter(kiosk, "1358");
        QVERIFY(kiosk.shows("did not match") && !isOpen(kiosk));
        enter(kiosk, "1357");
        enter(kiosk, "1357");
        QVERIFY(isOpen(kiosk));
        kiosk.tapEach({"page-Status", "changePin"});
        enter(kiosk, "2468");
        enter(kiosk, "2468");
        kiosk.tap("lock");
        QVERIFY(kiosk.step() == "shape" && kiosk.pot() == mine);

        knock(kiosk);
        enter(kiosk, "1357");
        QVERIFY(!isOpen(kiosk));
        QTRY_VERIFY_WITH_TIMEOUT(!kiosk.shows("Try again"), patience);
        enter(kiosk, "2468");
        QVERIFY(isOpen(kiosk));
    }

    void aTapInTheCornerDoesNothing()
    {
        RunningKiosk kiosk;
        const QPointF corner = kiosk.placeOf(*kiosk.visible("staffCorner").front());
        kiosk.drag({{corner, corner}}, 1);
        QTest::qWait(2500);
        QVERIFY(!kiosk.shows("PIN"));
    }

    void onTheFloorNobodyChoosesAPinOrGetsOut()
    {
        RunningKiosk kiosk({.kiosk = true, .start = "shape"});
        const QSignalSpy exits(qmlEngine(kiosk.window()), &QQmlEngine::exit);
        knock(kiosk);
        QVERIFY(kiosk.shows("pottery set-pin") && kiosk.visible("enter").isEmpty());
        for (const QKeyCombination keys : {QKeyCombination(Qt::Key_Escape), Qt::ALT | Qt::Key_F4, Qt::CTRL | Qt::Key_Q,
                                           Qt::CTRL | Qt::Key_O, QKeyCombination(Qt::Key_F11)})
            QTest::keyClick(kiosk.window(), keys.key(), keys.keyboardModifiers());
        QVERIFY(!kiosk.window()->close());
        QVERIFY(exits.isEmpty() && !isOpen(kiosk));
        QCOMPARE(kiosk.window()->visibility(), QWindow::FullScreen);
    }

    void damagedFilesOpenNothing()
    {
        const QTemporaryDir root;
        writeFile(root.filePath("pin.json"), "{");
        writeFile(root.filePath("settings.json"), "{");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("settings.json.*moved to"));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("last good settings"));
        RunningKiosk kiosk({.dataDir = root.path()});
        knock(kiosk);
        QVERIFY(kiosk.shows("pottery set-pin") && kiosk.visible("enter").isEmpty() && !isOpen(kiosk));
    }

    void theWaitOutlastsARestartAndHoldsForTheRightPin()
    {
        const QTemporaryDir root;
        const DataFolder folder(root.path());
        Pin::set(folder, "1357");
        {
            RunningKiosk kiosk({.dataDir = root.path(), .start = "shape"});
            knock(kiosk);
            enter(kiosk, "0000");
        }
        QCOMPARE(Pin(folder).wrongTries(), 1);
        Pin(folder).setWrongTries(11);
        RunningKiosk kiosk({.dataDir = root.path(), .start = "shape"});
        knock(kiosk);
        enter(kiosk, "1357");
        QVERIFY(kiosk.shows("Try again in") && !isOpen(kiosk));
    }

    void itLocksItselfWhenLeft()
    {
        RunningKiosk kiosk;
        kiosk.callStaff("Files");
        kiosk.tap("backUp");
        kiosk.evaluate("door.secondsToLock = 2");
        QTRY_VERIFY_WITH_TIMEOUT(!isOpen(kiosk), patience);
        QVERIFY(kiosk.visible("useFolder").isEmpty());
        QCOMPARE(kiosk.step(), "attract");
    }

    void theEndOfALongJobIsSeenBeforeTheLockAndAfterIt()
    {
        const QTemporaryDir stick;
        std::atomic<bool> isSlow = true;
        const FailingFlush slowStick([&](bool) {
            while (isSlow && QThread::currentThread() != qApp->thread())
                QThread::msleep(10);
            return 0;
        });
        RunningKiosk kiosk(Options{});
        const auto release = qScopeGuard([&] { isSlow = false; });
        kiosk.callStaff("Files");
        kiosk.tap("backUp");
        kiosk.browseTo(stick.path());
        kiosk.tap("useFolder");
        kiosk.evaluate("door.secondsToLock = 3");
        QTest::qWait(4500);
        QVERIFY(kiosk.shows("Leave the USB stick in"));
        isSlow = false;
        QTRY_VERIFY_WITH_TIMEOUT(kiosk.shows("Finished."), patience);
        QVERIFY(kiosk.evaluate("presence.quietFor < 3").toBool());
        QTRY_VERIFY_WITH_TIMEOUT(!isOpen(kiosk), patience);
        kiosk.evaluate("door.secondsToLock = 120; door.open = true");
        QTRY_VERIFY(kiosk.shows("Finished."));
        kiosk.tapEach({"close", "lock"});
        kiosk.evaluate("door.open = true");
        QVERIFY(!kiosk.shows("Finished."));
    }

    void aProblemIsListedOnceAndInTheLanguageOnTheScreen()
    {
        const QTemporaryDir root;
        writeFile(root.filePath("settings.json"), json("{'rotation': 45}"));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("rotation must be one of"));
        RunningKiosk kiosk({.dataDir = root.path()});
        kiosk.callStaff("Status");
        kiosk.tap("tab-1");
        QVERIFY(kiosk.shows("rotation must be one of"));
        kiosk.speak("de");
        QVERIFY(kiosk.shows("rotation muss") && !kiosk.shows("must be"));
        kiosk.evaluate("door.reload()");
        const QList<Problem> shown = kiosk.evaluate("problems").value<Problems*>()->status().problems;
        const QList<Problem> checked = statusOf(DataFolder(root.path())).problems;
        QVERIFY(shown.size() == 1 && checked.size() == 1 && shown[0].message == checked[0].message);
        QVERIFY(shown[0].code == Problem::Code::Settings && checked[0].code == shown[0].code);
        QVERIFY(shown[0].severity == Problem::Severity::Warning && shown[0].time.isValid());
    }

    void restartAndExitAskFirst()
    {
        RunningKiosk kiosk;
        QQmlEngine* engine = qmlEngine(kiosk.window());
        QObject::disconnect(engine, &QQmlEngine::exit, nullptr, nullptr);
        const QSignalSpy exits(engine, &QQmlEngine::exit);
        kiosk.callStaff("Status");
        kiosk.tapEach({"exitKiosk", "decline", "restartKiosk", "confirm", "exitKiosk", "confirm"});
        QCOMPARE(QList<QVariantList>(exits), (QList<QVariantList>{{Kiosk::restartCode}, {0}}));
    }
};

REGISTER_GUI_TEST(DoorTest)
#include "DoorTest.moc"
