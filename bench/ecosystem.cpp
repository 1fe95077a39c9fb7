// ecosystem.toml with crowds of several sizes, at one density, on all cores.
#include <chrono>
#include <cmath>
#include <ctime>

#include <sys/resource.h>

#include "base/format.h"
#include "bench/checked.h"
#include "engine/run/founding.h"
#include "engine/run/prepare.h"
#include "engine/settings/experiment.h"

namespace phasmid::crowds {
namespace {

constexpr int rounds = 6;
constexpr double round_seconds = 10;
constexpr double area_each = 50;

struct Contestant {
    LivingWorld world;
    double cpu = 0;
    double wall = 0;
    double creature_seconds = 0;

    void live() {
        const std::clock_t before = std::clock();
        const auto began = std::chrono::steady_clock::now();
        for (const double end = world.ecosystem.time() + round_seconds; world.ecosystem.time() < end;) {
            finish_tick(world.ecosystem);
            creature_seconds += static_cast<double>(world.ecosystem.inhabitants.size()) * tick_seconds;
        }
        cpu += static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
        wall += std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    }
};

Contestant with_creatures(int count) {
    Settings settings = shipped_experiment("ecosystem");
    settings.ecosystem.founders = settings.ecosystem.max_population = count;
    settings.ecosystem.founder_age = 0;  // So that the crowd keeps its size.
    settings.ecosystem.food_growth = 0.08 * count;
    settings.simulation.food.count = 2 * count;
    settings.simulation.world.landscape.size = std::sqrt(area_each * count);
    settings.simulation.food.spread = settings.simulation.world.landscape.size / 2 - 2;
    std::vector<Diagnostic> warnings;
    Contestant contestant{checked(prepare_run(settings, warnings).and_then(found_world))};
    contestant.world.ecosystem.threads = 0;
    return contestant;
}

}  // namespace
}  // namespace phasmid::crowds

int main() {
    using namespace phasmid::crowds;
    std::vector<Contestant> all;
    for (const int count : {100, 1000, 10000}) all.push_back(with_creatures(count));
    for (int round = 0; round < rounds; ++round) {
        for (Contestant& one : all) one.live();
    }
    const double lived = rounds * round_seconds;
    fmt::print("The first {} s of ecosystem.toml, on all cores\n", lived);
    for (Contestant& one : all) {
        fmt::print(
            "  {:7.1f} creatures on average: {:5.1f} times real time, {:5.2f} times as long as 1,000, {:.1f} µs of CPU "
            "a creature and step, ledger error {:.0e}\n",
            one.creature_seconds / lived, lived / one.wall, one.wall / all[1].wall,
            1e6 * one.cpu * phasmid::step_seconds / one.creature_seconds,
            phasmid::take_census(one.world.ecosystem).energy_error);
    }
    const std::size_t bytes = write_world(all.back().world).size();
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("  the largest is saved in {} MB; the peak of memory, with all three and that, is {} MB\n", bytes >> 20U,
               usage.ru_maxrss >> 10U);
}
