// The longest that the UI thread is away from its events when something changes, for the first time since the start.
#include "support/RunningKiosk.h"

#include <QTest>
#include <benchmark/benchmark.h>

namespace pottery
{
namespace
{

/// In milliseconds, from the tap until what it began has come to rest.
double stallAfter(RunningKiosk& kiosk, const QString& button)
{
    kiosk.awaitButton(button);
    QElapsedTimer sincePulse;
    qint64 longest = 0;
    QTimer pulse;
    pulse.callOnTimeout([&] { longest = std::max(longest, sincePulse.restart()); });
    sincePulse.start();
    pulse.start(1);
    kiosk.tap(button);
    kiosk.settle();
    QTest::qWait(400);
    return static_cast<double>(longest);
}

/// Taps `before` untimed. The benchmark's time is the worst of `buttons`, each of which also gets a counter.
void stall(benchmark::State& state, const QStringList& before, const QStringList& buttons)
{
    for ([[maybe_unused]] auto _ : state) {
        RunningKiosk kiosk({.window = {1920, 1080}, .quality = "light"});
        kiosk.drawEveryFrame();
        QTest::qWait(3000); // nobody comes sooner after the PC is switched on
        kiosk.tapEach(before);
        double worst = 0;
        for (const QString& button : buttons) {
            benchmark::Counter& counter = state.counters[button.toStdString()];
            counter = std::max<double>(counter, stallAfter(kiosk, button));
            worst = std::max<double>(worst, counter);
        }
        state.SetIterationTime(worst / 1000);
    }
}

void once(benchmark::internal::Benchmark* stalls)
{
    stalls->Iterations(1)->UseManualTime();
}

const QStringList screens{"begin", "pieces", "back", "toWheel", "toGlaze", "toKiln",
                          "light", "skip",   "save", "confirm", "gallery", "shelf-0"};
const QStringList toGlazes{"begin", "toWheel", "toGlaze"};
const QStringList glazes{"glaze-longquan", "glaze-ge", "glaze-jun", "glaze-jian"};
const QStringList languages{"language", "language-zh_CN", "language", "language-ar",
                            "language", "language-ja",    "language", "language-ru"};

BENCHMARK_CAPTURE(stall, screen, {}, screens)->Apply(once);
BENCHMARK_CAPTURE(stall, screenInChinese, {"language", "language-zh_CN"}, screens)->Apply(once);
BENCHMARK_CAPTURE(stall, screenInArabic, {"language", "language-ar"}, screens)->Apply(once);
BENCHMARK_CAPTURE(stall, glaze, toGlazes, glazes)->Apply(once);
BENCHMARK_CAPTURE(stall, language, toGlazes, languages)->Apply(once);

} // namespace
} // namespace pottery
