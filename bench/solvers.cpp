// The block solver against the stock one, on whole trials with real brains in the lean world.
//
// The two take turns on each creature, so a busy machine slows both alike, and CPU time is what counts. Each line
// has a hash of the results: an optimisation that changes it has changed the physics.
#include <bit>
#include <ctime>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "engine/sim/trial.h"
#include "genotype/pool/source.h"

namespace phasmid {
namespace {

struct Tally {
    double seconds = 0;
    std::int64_t physics_steps = 0;
    Rng hash{0};

    void run(const Model& model, Solver solver) {
        const SimulationSettings settings{.physics = {.solver = solver}};
        const std::clock_t before = std::clock();
        const TrialResult result = run_trial(model, settings, 1);
        seconds += static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
        physics_steps += result.physics_steps;
        hash = hash.fork(std::bit_cast<std::uint64_t>(result.measures.distance));
    }

    [[nodiscard]] double microseconds_per_step() const { return 1e6 * seconds / static_cast<double>(physics_steps); }
};

void compare_solvers(benchmark::State& state, const std::vector<Model>& models) {
    Tally block;
    Tally stock;
    while (state.KeepRunning()) {
        block.hash = stock.hash = Rng{0};
        for (const Model& model : models) {
            block.run(model, Solver::block);
            stock.run(model, Solver::stock);
        }
    }
    state.counters["block_us"] = block.microseconds_per_step();
    state.counters["stock_us"] = stock.microseconds_per_step();
    state.counters["ratio"] = stock.microseconds_per_step() / block.microseconds_per_step();
    state.SetLabel(fmt::format("{} creatures, block {:08x}, stock {:08x}", models.size(), block.hash.next() >> 32U,
                               stock.hash.next() >> 32U));
}

}  // namespace
}  // namespace phasmid

int main(int argc, char** argv) {
    using namespace phasmid;
    benchmark::Initialize(&argc, argv);
    if (argc < 2) {
        fmt::print(stderr, "usage: phasmid_bench POOL.gen... [Google Benchmark's options]\n");
        return 2;
    }
    for (const char* file : std::span{argv + 1, argv + argc}) {
        const Result<GenePool> pool = read_source(file);
        if (!pool) {
            fmt::print(stderr, "{}", describe(pool.error()));
            return 1;
        }
        std::vector<Model> models;
        for (const PoolEntry& entry : pool->entries) {
            if (Result<Model> model = parse_entry(entry)) models.push_back(std::move(*model));
        }
        benchmark::RegisterBenchmark(file, compare_solvers, models)->Iterations(3)->Unit(benchmark::kSecond);
    }
    benchmark::RunSpecifiedBenchmarks();
}
