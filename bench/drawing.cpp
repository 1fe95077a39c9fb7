// Frames a second at 1280x720, by the clock: the scene alone with a crowd in it, and the whole studio.
#include <thread>

#include <benchmark/benchmark.h>

#include "render/play/replay.h"
#include "render/scene/offscreen_renderer.h"
#include "render/studio/state/examples.h"
#include "render/studio/studio.h"

namespace phasmid {
namespace {

/// Each frame builds the scene, draws it, and reads the picture back.
void crowd(benchmark::State& state) {
    const auto room = OffscreenRenderer::open(1280, 720);
    if (!room) return state.SkipWithError(room.error().message.c_str());
    const Input walker = load_examples().front().inputs.front();
    const Replay replay{"", std::make_shared<const Model>(parse_entry(walker.entry).value()),
                        walker.settings->simulation, 1};
    const auto count = static_cast<int>(state.range(0));
    const auto draw = [&] {
        Scene scene;
        for (int i = 0; i < count; ++i) {
            Figure figure = replay.figure();
            const int row = i / 15;
            figure.placement.shift = 4.0 * Vec3{-(i % 15), row, 0};
            add_figure(scene, figure, {});
        }
        add_ground_cover(scene, {});
        benchmark::DoNotOptimize((*room)->develop(scene, {}));
    };

    draw();  // A software rasteriser compiles its shaders in the first frame.
    state.counters["draw_calls"] = static_cast<double>((*room)->renderer().draw_calls());
    while (state.KeepRunning()) draw();
    state.counters["frames"] = benchmark::Counter(1, benchmark::Counter::kIsIterationInvariantRate);
}

/// As `phasmid view` opens, start-up included.
void studio(benchmark::State& state) {
    while (state.KeepRunning()) {
        const std::stop_source stop;
        const std::jthread timer{[&] {
            std::this_thread::sleep_for(std::chrono::seconds{8});
            stop.request_stop();
        }};
        const Result<double> rate =
            run_studio({.inputs = {load_examples().front().inputs.front()}, .scale = 1, .stop = stop.get_token()});
        if (!rate) return state.SkipWithError(rate.error().message.c_str());
        state.counters["frames_per_second"] = *rate;
    }
}

}  // namespace
}  // namespace phasmid

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    benchmark::RegisterBenchmark("studio", phasmid::studio)->Iterations(1)->Unit(benchmark::kSecond);
    benchmark::RegisterBenchmark("crowd", phasmid::crowd)
        ->Arg(1)
        ->Arg(300)
        ->UseRealTime()
        ->MinTime(3)
        ->Unit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
}
