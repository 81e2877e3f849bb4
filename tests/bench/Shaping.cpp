#include "bench/Baseline.h"
#include "clay/Picking.h"
#include "clay/Planner.h"
#include "mesh/PotMesh.h"
#include "support/Geometry.h"
#include "support/Pots.h"

#include <benchmark/benchmark.h>

#include <cstring>

namespace pottery
{
namespace
{

/// A vase, meshed finely enough to have about as many thousands of vertices as the benchmark's argument.
struct Vase {
    explicit Vase(benchmark::State& state, Form thrown = testForms().at("vase"))
        : form(std::move(thrown)), tolerance(state.range(0) > 100 ? 0.0022 : 0.014),
          segments(static_cast<int>(state.range(0) * 1000 / potRings(form.section(), tolerance).size()))
    {
        lathe.turn(potRings(form.section(), tolerance), segments);
        state.counters["vertices"] = static_cast<double>(lathe.mesh().vertices.size());
    }

    Form form;
    double tolerance;
    int segments;
    Lathe lathe;
};

/// A finger that goes out and in by 1 mm an event, which is 12 cm a second on a 120 Hz touchscreen.
double fingerAt(int event)
{
    return std::abs(event % 40 - 20);
}

void pushOutAndIn(benchmark::State& state, Vase& vase)
{
    Stroke stroke(vase.form, Tool::Hand, {});
    stroke.hold(0, {90 + fingerAt(0), 100});
    int event = 0;
    for ([[maybe_unused]] auto _ : state) {
        stroke.move(std::array{FingerMove{0, {90 + fingerAt(++event), 100}}});
        vase.lathe.turn(potRings(stroke.section(), vase.tolerance), vase.segments);
        benchmark::DoNotOptimize(vase.lathe.mesh().vertices.data());
    }
}

void shapeStep(benchmark::State& state)
{
    Vase vase(state);
    pushOutAndIn(state, vase);
}

/// A finger that runs up the vase by 1 mm an event, 10 mm outside it.
void ribStep(benchmark::State& state)
{
    constexpr int events = 250;
    Vase vase(state);
    Stroke stroke(vase.form, Tool::Rib, {});
    int event = 0;
    for ([[maybe_unused]] auto _ : state) {
        const double height = event++ % events;
        const FingerPlace place{radiusAt(vase.form.outline, height) + 10, height};
        if (height == 0) {
            stroke = Stroke(vase.form, Tool::Rib, {});
            stroke.hold(0, place);
        }
        stroke.move(std::array{FingerMove{0, place}});
        vase.lathe.turn(potRings(stroke.section(), vase.tolerance), vase.segments);
        benchmark::DoNotOptimize(vase.lathe.mesh().vertices.data());
    }
}

/// The hand again, on a pot with an uneven wall, a turned rim and a foot ring.
void finishedStep(benchmark::State& state)
{
    Form form = testForms().at("vase");
    for (const Tool tool : {Tool::Pull, Tool::Rim, Tool::Trim})
        form = stroked(form, {{{30, 260}, {55, 240}}}, tool);
    Vase vase(state, form);
    pushOutAndIn(state, vase);
}

void baselineStep(benchmark::State& state)
{
    Mesh mesh = Vase(state).lathe.mesh();
    int event = 0;
    for ([[maybe_unused]] auto _ : state) {
        ++event;
        baseline::step(mesh, 100, 130, static_cast<float>(fingerAt(event) - fingerAt(event - 1)));
        benchmark::DoNotOptimize(mesh.vertices.data());
    }
}

void copyBuffer(benchmark::State& state)
{
    const std::vector<Vertex> from = Vase(state).lathe.mesh().vertices;
    std::vector<Vertex> to(from.size());
    for ([[maybe_unused]] auto _ : state) {
        std::memcpy(to.data(), from.data(), from.size() * sizeof(Vertex));
        benchmark::DoNotOptimize(to.data());
    }
}

/// Rays that all meet the vase, since a miss would flatter the product.
Ray rayNumber(int number)
{
    static const Camera camera = orbit(130, 1200, 16);
    return camera.rayThrough(camera.project({number % 7 * 5 - 15.0, 20.0 + number % 11 * 22, 0}));
}

void pickRay(benchmark::State& state)
{
    const Section section = Vase(state).form.section();
    int number = 0;
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(pick(section.points, rayNumber(++number)));
}

void baselinePick(benchmark::State& state)
{
    const Mesh mesh = Vase(state).lathe.mesh();
    int number = 0;
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(baseline::pick(mesh, rayNumber(++number)));
}

void planHint(benchmark::State& state)
{
    const Outline target = testForms().at("vase").outline;
    const Form raised = formOf(cylinder(65, target.back().height, 120), 7);
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(nextGesture(raised, target, {}));
}

BENCHMARK(planHint);
BENCHMARK(shapeStep)->Arg(33)->Arg(330);
BENCHMARK(ribStep)->Arg(33);
BENCHMARK(finishedStep)->Arg(33);
BENCHMARK(baselineStep)->Arg(33)->Arg(330);
BENCHMARK(copyBuffer)->Arg(33)->Arg(330);
BENCHMARK(pickRay)->Arg(33);
BENCHMARK(baselinePick)->Arg(33);

} // namespace
} // namespace pottery
