// Whole runs of walk.toml: their speed, how it grows with threads, and the memory they take.
#include <chrono>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/format.h"
#include "bench/checked.h"
#include "engine/run/evolution.h"
#include "engine/settings/experiment.h"

namespace phasmid::whole_runs {
namespace {

namespace fs = std::filesystem;

constexpr int rounds = 3;
constexpr std::int64_t evaluations = 10000;
constexpr std::int64_t long_evaluations = 500000;

Settings walk(std::int64_t budget) {
    Settings settings = shipped_experiment("walk");
    settings.search.evaluations = budget;
    return settings;
}

template <class Work>
double seconds_for(const Work& work) {
    const auto before = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - before).count();
}

void run_in(const fs::path& folder, const Settings& settings, const EvolveOptions& options) {
    fs::remove_all(folder);
    RunFolder run = checked(create_run(folder, settings));
    checked(evolve(run, options));
}

void run_in_two_processes(const fs::path& folder, const Settings& settings) {
    const pid_t child = fork();
    run_in(folder / (child == 0 ? "child" : "parent"), settings, {.threads = 1});
    if (child == 0) _exit(0);
    waitpid(child, nullptr, 0);
}

void compare_threads(const fs::path& scratch) {
    const Settings settings = walk(evaluations);
    double one = 0;
    double two = 0;
    double processes = 0;
    for (int round = 0; round < rounds; ++round) {
        one += seconds_for([&] { run_in(scratch / "one", settings, {.threads = 1}); });
        two += seconds_for([&] { run_in(scratch / "two", settings, {.threads = 2}); });
        processes += seconds_for([&] { run_in_two_processes(scratch, settings); });
    }
    const double work = rounds * evaluations;
    fmt::print("The first {} evaluations of walk.toml, by the clock\n", evaluations);
    fmt::print("  one thread     {:6.0f} a second\n", work / one);
    fmt::print("  two processes  {:6.0f}\n", 2 * work / processes);
    fmt::print("  two threads    {:6.0f}, which is {:.1f}% of that, and {:.2f} times one thread\n", work / two,
               100 * processes / (2 * two), one / two);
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
