// What a pot costs as scribbles pile up on it. Times are those of all cores together.

#include "exports/Keepsakes.h"
#include "formats/PotFile.h"
#include "glaze/Canvas.h"
#include "glaze/Portrait.h"
#include "support/Glazed.h"
#include "support/Scribble.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace pottery
{
namespace
{

/// The arguments are the number of points, and the brush's width.
Pot scribbled(const benchmark::State& state)
{
    const Marks marks = scribbles(state.range(0), static_cast<double>(state.range(1)));
    return {.form = startingCylinder(), .decoration = {.glaze = shipped("longquan"), .marks = marks}};
}

void timeOnAllCores(benchmark::State& state, const std::function<void()>& work)
{
    for ([[maybe_unused]] auto _ : state) {
        const std::clock_t start = std::clock();
        work();
        state.SetIterationTime(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
}

void openPainted(benchmark::State& state)
{
    const QByteArray file = potToJson(asFired(scribbled(state)));
    timeOnAllCores(state, [&] {
        const Pot pot = potFromJson(file);
        PaintCache cache;
        for (const int size : {previewSize, firedSize})
            benchmark::DoNotOptimize(mapsOf(pot, size, {}, &cache));
    });
}

void exportPainted(benchmark::State& state)
{
    const QByteArray file = potToJson(scribbled(state));
    timeOnAllCores(state, [&] { benchmark::DoNotOptimize(Keepsakes(potFromJson(file), {}, "en").glb()); });
}

void undoPainted(benchmark::State& state)
{
    const Pot pot = scribbled(state);
    const auto cache = std::make_shared<PaintCache>();
    Marks more = pot.decoration.marks;
    Dice dice(9);
    more.add(scribble(dice));
    Canvas(pot, paintingSize, {}, cache).paint(more, {});
    timeOnAllCores(state, [&] { benchmark::DoNotOptimize(Canvas(pot, paintingSize, {}, cache).maps().colour); });
}

void fireAndKeepPainted(benchmark::State& state)
{
    const Pot pot = asFired(scribbled(state));
    PaintCache cache;
    cache.paintOf(pot);
    timeOnAllCores(state, [&] {
        benchmark::DoNotOptimize(mapsOf(pot, firedSize, {}, &cache));
        benchmark::DoNotOptimize(thumbnailOf(pot, &cache));
    });
}

void asPaintPilesUp(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Args({0, 11})->Args({30'000, 11})->Args({600'000, 11})->Args({600'000, 2});
    benchmark->Iterations(1)->UseManualTime();
}

BENCHMARK(openPainted)->Apply(asPaintPilesUp);
BENCHMARK(exportPainted)->Apply(asPaintPilesUp);
BENCHMARK(undoPainted)->Apply(asPaintPilesUp);
BENCHMARK(fireAndKeepPainted)->Apply(asPaintPilesUp);

} // namespace
} // namespace pottery
