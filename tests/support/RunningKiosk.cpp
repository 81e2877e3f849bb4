#include "support/RunningKiosk.h"

#include "input/Keypad.h"

#include <QQmlExpression>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTest>
#include <qpa/qwindowsysteminterface.h>

namespace pottery
{
namespace
{

/// Those that a test holds down itself have lower ids.
constexpr int firstFreeFinger = 100;

const QPointingDevice* touchscreen()
{
    static const QPointingDevice* const device = QTest::createTouchDevice(
        QInputDevice::DeviceType::TouchScreen, QInputDevice::Capability::Position | QInputDevice::Capability::Area);
    return device;
}

[[maybe_unused]] const bool hasKeyboard = (Kiosk::chooseKeyboard(), true);        // before a test makes the application
[[maybe_unused]] const bool isSilent = qputenv("PULSE_SERVER", "unix:/dev/null"); // unless a test brings a server

void collectVisible(QQuickItem* item, QList<QQuickItem*>& items)
{
    if (!item->isVisible())
        return;
    items.append(item);
    for (QQuickItem* child : item->childItems())
        collectVisible(child, items);
}

} // namespace

RunningKiosk::RunningKiosk(Options options)
    : m_dataDir(options.dataDir.isEmpty() ? m_scratch.filePath("data") : options.dataDir)
{
    QTest::failOnWarning(QRegularExpression("."));
    options.dataDir = m_dataDir;
    m_kiosk = std::make_unique<Kiosk>(options);
    if (window() == nullptr || !QTest::qWaitForWindowExposed(window()))
        qFatal("The kiosk did not start.");
    flow().settlingMs = 0;
    m_limit = new FrameLimit(window());
    waitFrames();
}

RunningKiosk::~RunningKiosk()
{
    // Qt 6.10 frees a staff page's 3D view only when another is next drawn, and warns if the window closes before that.
    if (QT_VERSION > QT_VERSION_CHECK(6, 4, 3) && evaluate("door.open").toBool()) {
        evaluate("door.open = false");
        waitFrames();
    }
}

PotteryController& RunningKiosk::controller() const
{
    return *window()->findChild<PotteryController*>("controller");
}

QList<QQuickItem*> RunningKiosk::visible(const QString& name) const
{
    QList<QQuickItem*> items;
    collectVisible(window()->contentItem(), items);
    items.removeIf([&](const QQuickItem* item) { return !name.isEmpty() && item->objectName() != name; });
    return items;
}

bool RunningKiosk::shows(const QString& text) const
{
    return std::ranges::any_of(visible(), [&](const QQuickItem* item) {
        return item->inherits("QQuickText") && item->property("text").toString().contains(text);
    });
}

QVariant RunningKiosk::evaluate(const QString& script) const
{
    QQmlExpression expression(qmlContext(window()), window(), script);
    QVariant result = expression.evaluate();
    if (expression.hasError())
        qWarning() << expression.error();
    return result;
}

void RunningKiosk::drawEveryFrame() const
{
    m_limit->endPause();
    delete m_limit;
}

void RunningKiosk::beginAVisit() const
{
    flow().abandon();
    flow().finish(VisitFlow::Step::Attract);
}

void RunningKiosk::takeLump() const
{
    evaluate("visit.stage.workpiece.body = Settings.clay");
    controller().workpiece()->startAgain(Workpiece::Lump::Medium);
}

void RunningKiosk::report(const QMap<int, QPointF>& fingers, const QMap<int, double>& sizes)
{
    using State = QEventPoint::State;
    if (glass) {
        glass(m_down = fingers);
        return;
    }
    QMap<int, QPointF> all = m_down;
    all.insert(fingers);
    QList<QWindowSystemInterface::TouchPoint> points;
    for (const auto& [id, place] : all.asKeyValueRange()) {
        QWindowSystemInterface::TouchPoint point;
        point.id = id;
        point.state = !fingers.contains(id)  ? State::Released
                      : !m_down.contains(id) ? State::Pressed
                      : m_down[id] == place  ? State::Stationary
                                             : State::Updated;
        point.area.setSize(QSizeF(1, 1) * sizes.value(id, 20));
        point.area.moveCenter(
            window()->mapToGlobal(QPointF(place.x() * window()->width(), place.y() * window()->height())));
        points.append(point);
    }
    QWindowSystemInterface::handleTouchEvent<QWindowSystemInterface::SynchronousDelivery>(window(), touchscreen(),
                                                                                          points);
    m_down = fingers;
}

void RunningKiosk::hold(const QMap<int, QPointF>& fingers, const QMap<int, double>& sizes)
{
    report(fingers, sizes);
    waitFrames(); // Qt Quick holds moves back until the next frame
}

void RunningKiosk::cancelTouches()
{
    QWindowSystemInterface::handleTouchCancelEvent<QWindowSystemInterface::SynchronousDelivery>(window(),
                                                                                                touchscreen());
    m_down.clear();
    waitFrames();
}

void RunningKiosk::drag(const QList<QLineF>& lines, int events)
{
    const QMap<int, QPointF> others = m_down;
    for (int event = 0; event <= events; ++event) {
        QMap<int, QPointF> fingers = others;
        for (int i = 0; i < lines.size(); ++i)
            fingers[firstFreeFinger + i] = lines[i].pointAt(static_cast<double>(event) / events);
        hold(fingers);
    }
    hold(others);
}

void RunningKiosk::follow(std::span<const FingerPlace> path)
{
    for (const FingerPlace place : path)
        hold({{firstFreeFinger, placeOf({place.across, place.height, 0})}});
    hold({});
}

QQuickItem* RunningKiosk::awaitButton(const QString& name) const
{
    QQuickItem* found = nullptr;
    const auto isThere = [&] {
        for (QQuickItem* button : Keypad::buttons(window()->contentItem()))
            found = button->objectName() == name ? button : found;
        return found != nullptr && flow().settled();
    };
    if (QTest::qWaitFor(isThere, 30'000))
        waitFrames(1); // so that it has been laid out
    return found;
}

void RunningKiosk::tap(const QString& name)
{
    if (QTest::currentTestFailed())
        return;
    const QQuickItem* button = awaitButton(name);
    QVERIFY2(button != nullptr, qPrintable("There is no button " + name));
    // A finger never lands twice on one pixel, as a phantom does.
    const QPointF place = placeOf(*button) + QPointF(5.0 * (m_taps++ % 5 - 2) / window()->width(), 0);
    QMap<int, QPointF> fingers = m_down;
    fingers[firstFreeFinger] = place;
    report(fingers);
    waitFrames(1);
    fingers.remove(firstFreeFinger);
    report(fingers);
    waitFrames(1);
}

void RunningKiosk::tapEach(const QStringList& names)
{
    for (const QString& name : names)
        tap(name);
}

void RunningKiosk::keyTo(const QString& name)
{
    if (QTest::currentTestFailed())
        return;
    QQuickItem* button = awaitButton(name);
    QVERIFY2(button != nullptr, qPrintable("There is no button " + name));
    const Keypad& keypad = *window()->findChild<Keypad*>();
    if (!keypad.inUse())
        QTest::keyClick(window(), Qt::Key_Down);
    QTest::qWait(150); // the focus follows a change of screen
    QVERIFY(keypad.current() != nullptr);
    for (const Qt::Key key : keyRoutesFrom(keypad.current()).value(button))
        QTest::keyClick(window(), key);
    QCOMPARE(keypad.current()->objectName(), name);
    QCOMPARE(visible("focusRing").value(0)->parentItem(), button);
    QTest::keyClick(window(), Qt::Key_Return);
}

void RunningKiosk::speak(const QString& language) const
{
    struct Exposed : QQuickItem {
        using QQuickItem::isComponentComplete;
    };
    evaluate(QString("Languages.current = '%1'").arg(language));
    const auto isLaidOut = [](const QQuickItem* item) {
        return std::ranges::all_of(item->childItems(), &Exposed::isComponentComplete);
    };
    QVERIFY(QTest::qWaitFor([&] { return std::ranges::all_of(visible(), isLaidOut); }, 30'000));
}

void RunningKiosk::callStaff(const QString& page)
{
    evaluate("door.reload(); door.open = true");
    tap("page-" + page);
}

void RunningKiosk::browseTo(const QString& folder)
{
    QVERIFY(awaitButton("decline") != nullptr);
    window()->findChild<QObject*>("folderView")->setProperty("path", folder);
}

QHash<QQuickItem*, QList<Qt::Key>> keyRoutesFrom(QQuickItem* button)
{
    const QList<QQuickItem*> buttons = Keypad::buttons(button->window()->contentItem());
    QHash<QQuickItem*, QList<Qt::Key>> routes{{button, {}}};
    for (QList<QQuickItem*> reached{button}; !reached.isEmpty(); reached.removeFirst()) {
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}) {
            if (QQuickItem* next = Keypad::neighbour(buttons, reached.front(), key); !routes.contains(next)) {
                routes.insert(next, routes.value(reached.front()) << key);
                reached.append(next);
            }
        }
    }
    return routes;
}

void RunningKiosk::waitFrames(int frames) const
{
    for (int frame = 0; frame < frames; ++frame) {
        QSignalSpy animated(window(), &QQuickWindow::afterAnimating);
        if (m_limit)
            m_limit->endPause();
        window()->update();
        QVERIFY(animated.wait(30'000));
    }
}

void RunningKiosk::waitForFade() const
{
    const auto isFading = [](const QQuickItem* item) {
        return item->property("steps").isValid() && item->opacity() < 1;
    };
    QVERIFY(QTest::qWaitFor([&] { return std::ranges::none_of(visible(), isFading); }));
}

void RunningKiosk::settle() const
{
    const QObject* stage = window()->findChild<QObject*>("stage");
    QTRY_VERIFY_WITH_TIMEOUT(stage->property("ready").toBool(), 60'000);
    QTRY_VERIFY_WITH_TIMEOUT(stage->property("pose").value<QObject*>()->property("settled").toBool(), 60'000);
    QVector3D before;
    for (QVector3D now(1, 1, 1); (now - before).length() > 0.01F; waitFrames())
        before = std::exchange(now, controller().property("cameraPosition").value<QVector3D>());
}

QPointF RunningKiosk::placeOf(const QQuickItem& item) const
{
    const QPointF pixel = item.mapToScene(item.boundingRect().center());
    return {pixel.x() / window()->width(), pixel.y() / window()->height()};
}

QPointF RunningKiosk::placeOf(Vec3 place) const
{
    // Asking the renderer, not the controller, checks that the two agree about the camera.
    QVector3D pixel;
    QQuickItem* view = visible("view").front();
    QMetaObject::invokeMethod(view, "mapFrom3DScene", Q_RETURN_ARG(QVector3D, pixel),
                              Q_ARG(QVector3D, QVector3D(toFloats(place)[0], toFloats(place)[1], toFloats(place)[2])));
    const QPointF inWindow = view->mapToScene(pixel.toPointF());
    return {inWindow.x() / window()->width(), inWindow.y() / window()->height()};
}

} // namespace pottery
