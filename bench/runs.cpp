// Whole runs of walk.toml: their speed, how it grows with threads, and where their time and memory go.
#include <chrono>
#include <ctime>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/format.h"
#include "bench/checked.h"
#include "engine/run/evolution.h"
#include "engine/settings/experiment.h"
#include "engine/settings/shipped.h"

namespace phasmid::whole_runs {
namespace {

namespace fs = std::filesystem;

constexpr int rounds = 3;
constexpr std::int64_t evaluations = 2000;
constexpr std::int64_t long_evaluations = 500000;

Settings walk(std::int64_t budget) {
    Settings settings;
    checked(read_experiment(settings, shipped_text("walk.toml"), "walk.toml"));
    settings.search.evaluations = budget;
    return settings;
}

struct Times {
    double clock = 0;
    double cpu = 0;

    template <class Work>
    void add(const Work& work) {
        const auto clock_before = std::chrono::steady_clock::now();
        const std::clock_t cpu_before = std::clock();
        work();
        cpu += static_cast<double>(std::clock() - cpu_before) / CLOCKS_PER_SEC;
        clock += std::chrono::duration<double>(std::chrono::steady_clock::now() - clock_before).count();
    }
};

Progress run_in(const fs::path& folder, const Settings& settings, const EvolveOptions& options) {
    fs::remove_all(folder);
    RunFolder run = checked(create_run(folder, settings));
    return checked(evolve(run, options));
}

void run_in_two_processes(const fs::path& folder, const Settings& settings) {
    const pid_t child = fork();
    run_in(folder / (child == 0 ? "child" : "parent"), settings, {.threads = 1});
    if (child == 0) _exit(0);
    waitpid(child, nullptr, 0);
}

void compare_threads(const fs::path& scratch) {
    const Settings settings = walk(evaluations);
    Times one;
    Times two;
    Times processes;
    ResultCache::Usage usage;
    for (int round = 0; round < rounds; ++round) {
        one.add([&] {
            const auto [hits, seconds] = run_in(scratch / "one", settings, {.threads = 1}).usage;
            usage = {usage.hits + hits, usage.simulation_seconds + seconds};
        });
        two.add([&] { run_in(scratch / "two", settings, {.threads = 2}); });
        processes.add([&] { run_in_two_processes(scratch, settings); });
    }
    const double work = rounds * evaluations;
    fmt::print("The first {} evaluations of walk.toml, by the clock\n", evaluations);
    fmt::print("  one thread     {:6.0f} a second; {:.1f}% of its CPU time is simulation, and the cache knew {:.0f}%\n",
               work / one.clock, 100 * usage.simulation_seconds / one.cpu,
               100 * static_cast<double>(usage.hits) / work);
    fmt::print("  two processes  {:6.0f}\n", 2 * work / processes.clock);
    fmt::print("  two threads    {:6.0f}, which is {:.1f}% of that\n", work / two.clock,
               100 * processes.clock / (2 * two.clock));
}

void watch_memory(const fs::path& scratch) {
    Settings settings = walk(long_evaluations);
    settings.simulation.trial = {.settle = 0, .duration = 0.1};
    fmt::print("Peak memory in a long run of lives of 0.1 s\n");
    std::int64_t next = long_evaluations / 5;
    run_in(scratch / "long", settings, {.report = [&](const Progress& progress) {
               if (progress.generation.evaluations < next) return;
               rusage usage{};
               getrusage(RUSAGE_SELF, &usage);
               fmt::print("  after {:6} evaluations {:6.1f} MB\n", next, static_cast<double>(usage.ru_maxrss) / 1000);
               next += long_evaluations / 5;
           }});
}

}  // namespace
}  // namespace phasmid::whole_runs

int main(int argc, char** argv) {
    using namespace phasmid::whole_runs;
    const fs::path scratch = fs::temp_directory_path() / fmt::format("phasmid-bench-{}", getpid());
    if (argc > 1 && std::string_view{argv[1]} == "memory") {
        watch_memory(scratch);
    } else {
        compare_threads(scratch);
    }
    fs::remove_all(scratch);
}
