#include "knead/Kneading.h"

#include "support/Geometry.h"

#include <benchmark/benchmark.h>

namespace pottery
{
namespace
{

/// Ten fingers circle on a block with so many cells to a side. Picking and normals are included.
void kneadStep(benchmark::State& state)
{
    const int cells = static_cast<int>(state.range(0));
    Kneading kneading(Lump({{cells, cells, cells}, {100, 100, 100}, 17}, 700));
    kneading.camera = orbit(44, 600, 25, 30);
    const auto fingerAt = [](int id, int step) {
        const double angle = 0.628 * id + 0.05 * step;
        return Touch{id, Vec2{960, 540} + Vec2{std::cos(angle), std::sin(angle)} * (50 + 11 * id)};
    };
    std::array<Touch, 10> fingers;
    for (int id = 0; id < 10; ++id) {
        if (!kneading.take(id, fingerAt(id, 0).at))
            state.SkipWithError("a finger missed the block");
    }
    int step = 0;
    for ([[maybe_unused]] auto _ : state) {
        ++step;
        for (int id = 0; id < 10; ++id)
            fingers.at(id) = fingerAt(id, step);
        kneading.drag(fingers);
        benchmark::DoNotOptimize(kneading.advance(Lump::secondsPerStep));
    }
    state.counters["vertices"] = static_cast<double>(kneading.lump().shape().mesh().vertices.size());
}

BENCHMARK(kneadStep)->Arg(36)->Arg(114);

} // namespace
} // namespace pottery
