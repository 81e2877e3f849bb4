// Whole frames, from the touch event to the finished picture.
#include "clay/Stroke.h"
#include "glaze/Portrait.h"
#include "mesh/PotMesh.h"
#include "support/Hands.h"
#include "support/RunningKiosk.h"

#include <QGuiApplication>
#include <QProcess>
#include <QScreen>
#include <QSignalSpy>
#include <benchmark/benchmark.h>

namespace pottery
{
namespace
{

constexpr QSize fullHd(1920, 1080);
constexpr QSize fourK(3840, 2160);
constexpr int warmUpFrames = 15;
constexpr int timedFrames = 60;

/// `move` is given a number that swings between -1 and 1, once for each frame.
void timeFrames(benchmark::State& state, QQuickWindow* window, const std::function<void(double)>& move)
{
    QSignalSpy begun(window, &QQuickWindow::afterAnimating);
    const auto drawOne = [&] {
        move(std::sin(0.2 * static_cast<double>(begun.size())));
        if (!begun.wait())
            state.SkipWithError("no frame came");
    };
    for (int frame = 0; frame < warmUpFrames; ++frame)
        drawOne();
    for ([[maybe_unused]] auto _ : state)
        drawOne();
}

void stockFrame(benchmark::State& state)
{
    constexpr int vertices = 12'000;
    QQmlApplicationEngine engine;
    engine.addImportPath(":/");
    engine.load(QUrl("qrc:/Stock.qml"));
    auto* window = qobject_cast<QQuickWindow*>(engine.rootObjects().front());
    auto* pot = window->findChild<PotGeometry*>("pot");
    const Form form = startingCylinder();
    const Point middle = form.outline[form.outline.size() / 2];
    Stroke stroke(form, Tool::Hand, {});
    stroke.hold(0, {middle.radius, middle.height});
    timeFrames(state, window, [&](double swing) {
        stroke.move(std::array{FingerMove{0, {middle.radius + 10 * swing, middle.height}}});
        pot->setSection(stroke.section(), vertices / static_cast<int>(potRings(stroke.section()).size()));
    });
}

/// Presses the buttons, and then rubs one finger from side to side about `across`.
void kioskFrame(benchmark::State& state, const char* quality, const char* start, const QStringList& buttons,
                double across, QSize size = fullHd)
{
    if (size == fourK && QGuiApplication::primaryScreen()->size().width() < size.width()) {
        state.SkipWithError("the screen is smaller than 4K");
        return;
    }
    RunningKiosk kiosk({.window = size, .start = start, .quality = quality});
    kiosk.drawEveryFrame();
    kiosk.tapEach(buttons);
    kiosk.settle();
    timeFrames(state, kiosk.window(), [&](double swing) { kiosk.report({{0, {across + 0.016 * swing, 0.52}}}); });
    if (!kiosk.controller().holding())
        state.SkipWithError("the finger missed the clay");
}

/// Shaping, while the real shelf turns a pot on the same PC.
void besideAShelfFrame(benchmark::State& state)
{
    const QTemporaryDir folder;
    Gallery gallery{DataFolder(folder.path())};
    for (const GlazeLibrary glazes; const Glaze& glaze : glazes.all())
        gallery.keep(sampleOf(glaze), thumbnailOf(sampleOf(glaze)), Visibility::Shown, 0);
    QProcess shelf;
    shelf.start(POTTERY_KIOSK, {"--shelf", "--window", "1920x1080", "--quality", "light", "--data-dir", folder.path()});
    if (shelf.waitForFinished(5000))
        state.SkipWithError("the shelf did not start");
    else
        kioskFrame(state, "light", "shape", {}, 0.58);
    shelf.kill();
    shelf.waitForFinished();
}

/// The carved teapot, or its plain body alone. The finger carves, paints or turns it.
void teapotFrame(benchmark::State& state, const char* start, const QStringList& buttons)
{
    RunningKiosk kiosk({.window = fullHd, .start = start, .quality = "light"});
    Pot pot = carvedTeapot();
    pot.form = formOf(scaled(pot.form.outline, 1.7), 6); // about as large on the screen as the starting cylinder
    pot.firing.reset();
    for (Addition& addition : pot.handwork.additions)
        addition = scaledWithPot(addition, 1.7);
    if (state.range(0) == 0)
        pot.handwork = {};
    kiosk.controller().workpiece()->setPot(pot);
    kiosk.drawEveryFrame();
    kiosk.tapEach(buttons);
    kiosk.settle();
    timeFrames(state, kiosk.window(), [&](double swing) { kiosk.report({{0, {0.5 + 0.016 * swing, 0.55}}}); });
    if (!kiosk.controller().holding())
        state.SkipWithError("the finger missed the clay");
}

/// The kiln at one moment of its firing, which is held there while the flames go on.
void kilnFrame(benchmark::State& state, double moment)
{
    RunningKiosk kiosk({.window = fullHd, .start = "glaze", .quality = "light"});
    kiosk.drawEveryFrame();
    kiosk.tapEach({"glaze-ge", "toKiln", "light"});
    kiosk.settle();
    auto* firing = kiosk.window()->findChild<QObject*>("firing");
    timeFrames(state, kiosk.window(), [&](double) { firing->setProperty("clock", moment); });
    if (kiosk.step() != "firing")
        state.SkipWithError("the firing ended");
}

void brief(benchmark::internal::Benchmark* frames)
{
    frames->Iterations(timedFrames)->UseRealTime();
}

const QStringList toBrush{"glaze-longquan", "task-2"};
const QStringList toPlinth{"glaze-ge", "toKiln", "light", "skip"};

BENCHMARK(stockFrame)->Apply(brief);
BENCHMARK_CAPTURE(kioskFrame, kneading, "light", "knead", {}, 0.5)->Apply(brief);
BENCHMARK_CAPTURE(kioskFrame, shaping, "light", "shape", {}, 0.58)->Apply(brief);
BENCHMARK_CAPTURE(kioskFrame, painting, "light", "glaze", toBrush, 0.5)->Apply(brief);
BENCHMARK_CAPTURE(kioskFrame, admiring, "light", "glaze", toPlinth, 0.5)->Apply(brief);
BENCHMARK_CAPTURE(kioskFrame, carving, "light", "handwork", {"work-5"}, 0.5)->Apply(brief);
BENCHMARK(besideAShelfFrame)->Apply(brief);
BENCHMARK_CAPTURE(kilnFrame, shut, 4.0)->Apply(brief);
BENCHMARK_CAPTURE(kilnFrame, opening, 8.2)->Apply(brief);
BENCHMARK_CAPTURE(teapotFrame, shaping, "shape", {})->DenseRange(0, 1)->Apply(brief);
BENCHMARK_CAPTURE(teapotFrame, carving, "handwork", {"work-5"})->Arg(1)->Apply(brief);
BENCHMARK_CAPTURE(teapotFrame, painting, "glaze", toBrush)->DenseRange(0, 1)->Apply(brief);
BENCHMARK_CAPTURE(teapotFrame, admiring, "glaze", toPlinth)->DenseRange(0, 1)->Apply(brief);
BENCHMARK_CAPTURE(kioskFrame, shapingHigh, "high", "shape", {}, 0.58)->Apply(brief);
BENCHMARK_CAPTURE(kioskFrame, shaping4k, "light", "shape", {}, 0.58, fourK)->Apply(brief);
BENCHMARK_CAPTURE(kioskFrame, kneadingHigh4k, "high", "knead", {}, 0.5, fourK)->Apply(brief);
BENCHMARK_CAPTURE(kioskFrame, shapingHigh4k, "high", "shape", {}, 0.58, fourK)->Apply(brief);
BENCHMARK_CAPTURE(kioskFrame, paintingHigh4k, "high", "glaze", toBrush, 0.5, fourK)->Apply(brief);
BENCHMARK_CAPTURE(kioskFrame, admiringHigh4k, "high", "glaze", toPlinth, 0.5, fourK)->Apply(brief);

} // namespace
} // namespace pottery
