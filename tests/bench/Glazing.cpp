#include "glaze/Canvas.h"
#include "storage/GlazeLibrary.h"

#include <benchmark/benchmark.h>

namespace pottery
{
namespace
{

/// Ge has the most cracks and blue-and-white the most paint, so these two cost most.
Pot meiping(const char* glaze, bool isFired)
{
    static const GlazeLibrary library;
    Pot pot = sampleOf(*library.find(glaze), "meiping");
    if (!isFired)
        pot.firing.reset();
    return pot;
}

void rawMaps(benchmark::State& state)
{
    const Pot pot = meiping("blue-and-white", false);
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(Canvas(pot, static_cast<int>(state.range(0))).maps().colour.constBits());
}

void firedMaps(benchmark::State& state)
{
    const Pot pot = meiping("ge", true);
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(mapsOf(pot, firedSize));
}

BrushPoint scribble(int step)
{
    return {15'000 + static_cast<int>(3000 * std::sin(step * 0.02)), step * 40 % BrushPoint::scale};
}

/// One frame of a broad brush, on a pot that has so many strokes already. Every thirtieth frame ends a stroke.
void paintFrame(benchmark::State& state)
{
    Pot pot = meiping("longquan", false);
    int step = 0;
    for (int stroke = 0; stroke < state.range(0); ++stroke)
        pot.decoration.marks.add(
            std::make_shared<Mark>(BrushStroke{Pigment::Iron, 2, {scribble(++step), scribble(++step)}}));
    Canvas canvas(pot, paintingSize);
    const auto fresh = [] { return std::make_shared<Mark>(BrushStroke{Pigment::Cobalt, 11, {}}); };
    std::shared_ptr<Mark> stroke = fresh();
    for ([[maybe_unused]] auto _ : state) {
        if (std::get<BrushStroke>(*stroke).points.size() == 30)
            pot.decoration.marks.add(std::exchange(stroke, fresh()));
        std::get<BrushStroke>(*stroke).points.push_back(scribble(++step));
        const Pot copy = pot; // the kiosk takes one each frame
        benchmark::DoNotOptimize(canvas.paint(copy.decoration.marks, std::array<SharedMark, 1>{stroke}));
    }
}

BENCHMARK(rawMaps)->Arg(previewSize)->Arg(paintingSize)->UseRealTime();
BENCHMARK(firedMaps)->UseRealTime();
BENCHMARK(paintFrame)->Arg(0)->Arg(20'000)->Iterations(1500);

} // namespace
} // namespace pottery
