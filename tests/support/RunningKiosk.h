#pragma once

#include "editing/PotteryController.h"
#include "kiosk/Kiosk.h"
#include "support/FrameLimit.h"
#include "visit/VisitFlow.h"

#include <QPointer>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>

namespace pottery
{

/// The milliseconds that a test waits for what should come in a few.
inline constexpr int patience = 60000;

/// The real kiosk in a window, touched through Qt's own event delivery. Any warning fails the test.
/// Places are fractions of the window.
class RunningKiosk
{
public:
    /// With no data folder in `options`, it gets a temporary one.
    explicit RunningKiosk(Options options = {.start = "shape"});
    Q_DISABLE_COPY_MOVE(RunningKiosk)
    ~RunningKiosk();

    [[nodiscard]] QQuickWindow* window() const { return m_kiosk->window(); }
    [[nodiscard]] PotteryController& controller() const;
    [[nodiscard]] Pot pot() const { return controller().workpiece()->pot(); }
    [[nodiscard]] VisitFlow& flow() const { return *window()->findChild<VisitFlow*>(); }
    /// In small letters.
    [[nodiscard]] QString step() const { return QVariant::fromValue(flow().step()).toString().toLower(); }
    [[nodiscard]] QString dataDir() const { return m_dataDir; }

    /// The visible items of this object name, or all of them.
    [[nodiscard]] QList<QQuickItem*> visible(const QString& name = {}) const;
    [[nodiscard]] bool shows(const QString& text) const;
    /// Runs JavaScript as if it stood in Main.qml.
    QVariant evaluate(const QString& script) const;

    /// Tests tap faster than people, so a step listens at once. This gives it back its wait for a double tap.
    void keepPeoplesPace() const { flow().settlingMs = VisitFlow().settlingMs; }
    /// Takes away the FrameLimit, for a test that is about frames.
    void drawEveryFrame() const;
    /// Begins a new visit at once, with a new lump of the settings' clay.
    void beginAVisit() const;
    /// Puts a new lump of the settings' clay on the wheel.
    void takeLump() const;

    /// If this is set, fingers go to it and not straight to Qt. It returns once they have come round to the window.
    std::function<void(const QMap<int, QPointF>&)> glass;

    /// Reports exactly these fingers as down. One left out is lifted. Sizes are pixels.
    void report(const QMap<int, QPointF>& fingers, const QMap<int, double>& sizes = {});
    /// The same, and waits until that has been drawn.
    void hold(const QMap<int, QPointF>& fingers, const QMap<int, double>& sizes = {});
    void cancelTouches();
    /// Qt is not told that this finger has gone, so it next lands as one that is down already.
    void loseRelease(int finger) { m_down.remove(finger); }
    /// Moves one finger along each line, all at once, and lifts them.
    void drag(const QList<QLineF>& lines, int events = 4);
    /// Runs one finger through places beside the axis, and lifts it.
    void follow(std::span<const FingerPlace> path);
    /// Waits for a button that can be pressed. Null if none comes.
    QQuickItem* awaitButton(const QString& name) const;
    /// Taps a button once it is there, and fails the test if it never is.
    void tap(const QString& name);
    void tapEach(const QStringList& names);
    /// Moves the focus to a button by the arrow keys, and presses Enter.
    void keyTo(const QString& name);
    /// Changes the language, and waits until the words on show have been laid out in it.
    void speak(const QString& language) const;
    /// Opens a page of the staff screen, without the PIN.
    void callStaff(const QString& page);
    /// Makes the open file picker show a folder.
    void browseTo(const QString& folder);
    void waitFrames(int frames = 2) const;
    /// Waits until no screen of the visit is fading in or out.
    void waitForFade() const;
    /// Waits until the clay has arrived, its maps are on show and the camera has come to rest.
    void settle() const;

    /// Where the middle of an item is on the screen.
    [[nodiscard]] QPointF placeOf(const QQuickItem& item) const;
    /// Where a place in the scene is on the screen.
    [[nodiscard]] QPointF placeOf(Vec3 place) const;

private:
    QTemporaryDir m_scratch;
    QString m_dataDir;
    std::unique_ptr<Kiosk> m_kiosk;
    QPointer<FrameLimit> m_limit;
    QMap<int, QPointF> m_down;
    int m_taps = 0;
};

/// The arrow keys that lead from a button to each one that they can reach.
QHash<QQuickItem*, QList<Qt::Key>> keyRoutesFrom(QQuickItem* button);

} // namespace pottery
