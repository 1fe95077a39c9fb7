// ecosystem.toml with 100 creatures and with 1,000, at one density.
#include <cmath>
#include <ctime>

#include "base/format.h"
#include "bench/checked.h"
#include "engine/run/founding.h"
#include "engine/run/prepare.h"
#include "engine/settings/experiment.h"
#include "engine/settings/shipped.h"

namespace phasmid::crowds {
namespace {

constexpr int rounds = 6;
constexpr double round_seconds = 10;
constexpr double area_each = 50;

struct Contestant {
    Ecosystem ecosystem;
    double cpu = 0;
    double creature_seconds = 0;

    void live() {
        const std::clock_t before = std::clock();
        for (int i = 0; i < to_steps(round_seconds); ++i) {
            step(ecosystem);
            creature_seconds += static_cast<double>(ecosystem.inhabitants.size()) * step_seconds;
        }
        cpu += static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC;
    }
};

Contestant with_creatures(int count) {
    Settings settings;
    checked(read_experiment(settings, shipped_text("ecosystem.toml"), "ecosystem.toml"));
    settings.ecosystem.founders = settings.ecosystem.max_population = count;
    settings.ecosystem.founder_age = 0;  // So that the crowd keeps its size.
    settings.ecosystem.food_growth = 0.08 * count;
    settings.simulation.food.count = 2 * count;
    settings.simulation.world.landscape.size = std::sqrt(area_each * count);
    settings.simulation.food.spread = settings.simulation.world.landscape.size / 2 - 2;
    std::vector<Diagnostic> warnings;
    return {checked(prepare_run(settings, warnings).and_then(found_world)).ecosystem};
}

}  // namespace
}  // namespace phasmid::crowds

int main() {
    using namespace phasmid::crowds;
    Contestant few = with_creatures(100);
    Contestant many = with_creatures(1000);
    for (int round = 0; round < rounds; ++round) {
        few.live();
        many.live();
    }
    const double lived = rounds * round_seconds;
    fmt::print("The first {} s of ecosystem.toml, in CPU time on one core\n", lived);
    for (const Contestant* one : {&few, &many}) {
        fmt::print("  {:6.1f} creatures on average: {:5.1f} times real time, {:.1f} µs a creature and step\n",
                   one->creature_seconds / lived, lived / one->cpu,
                   1e6 * one->cpu * phasmid::step_seconds / one->creature_seconds);
    }
    fmt::print("  the larger costs {:.1f} times as much\n", many.cpu / few.cpu);
}
