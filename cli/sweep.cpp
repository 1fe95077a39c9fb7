#include "engine/run/sweep/sweep.h"

#include "base/format.h"
#include "base/text.h"
#include "cli/console.h"
#include "engine/run/sweep/sweep_file.h"
#include "engine/run/sweep/sweep_folder.h"

namespace phasmid {
namespace {

void say_run_ended(const PlannedRun& run, const Result<Standing>& standing, const SweepProgress& progress) {
    if (!standing) {
        complain(standing.error());
        return;
    }
    if (const auto& world = standing->world) {
        say(fmt::format("{}/{}  {}, seed {}: {} alive after {:.1f} generations, in {:.1f} s\n", progress.finished,
                        progress.runs, printable(run.condition->name()), run.seed, world->alive, world->generations,
                        standing->seconds.value_or(0)));
        return;
    }
    say(fmt::format("{}/{}  {}, seed {}: best {} in {:.1f} s{}\n", progress.finished, progress.runs,
                    printable(run.condition->name()), run.seed,
                    standing->best_fitness ? fmt::format("{:.4g}", *standing->best_fitness) : "none",
                    standing->seconds.value_or(0), standing->audit_passed == false ? "; fails its audit" : ""));
}

}  // namespace

Exit sweep_command(const Arguments& arguments) {
    const std::stop_token stop = arguments.signals->defer(Signals::Care::saves, arguments.time_limit);
    std::vector<Diagnostic> warnings;
    const std::filesystem::path folder = sweep_destination(arguments.sweep, arguments.folder);
    const Result<SweepPlan> plan = load_sweep(arguments.sweep, arguments.layers, warnings, folder);
    warn(warnings);
    const auto refuse = [&](const Diagnostic& error) {
        complain(error);
        if (is_sweep_folder(folder) && folder != arguments.sweep)
            say(fmt::format("To go on with the sweep as it was begun:  {}\n", command_line("sweep", folder.string())));
        return Exit::bad_input;
    };
    if (!plan) return refuse(plan.error());
    if (const Status status = adopt_plan(folder, *plan); !status) return refuse(status.error());

    // Processes that were started together deal this shard's runs out among themselves.
    const Launch launch = arguments.launch();
    const Shard shard{arguments.shard.number + launch.rank * arguments.shard.count,
                      arguments.shard.count * launch.ranks, arguments.layers.seed};
    const auto say_start = [&](const SweepProgress& progress) {
        say(fmt::format("Sweeping in {}: {}{}, {} finished. Ctrl-C stops, and the same command goes on.\n",
                        printable(folder.string()), counted(static_cast<std::int64_t>(progress.runs), "run"),
                        shard.count > 1 ? fmt::format(" in shard {}/{}", shard.number, shard.count) : "",
                        progress.finished));
    };
    const Result<SweepProgress> end = run_sweep(folder, *plan,
                                                {shard, arguments.threads, stop, say_start, say_run_ended,
                                                 [](const Diagnostic& warning) { warn({&warning, 1}); }});
    if (end) {
        print(tabulate({{"Results:", (folder / sweep_file::results).string()}}));
        if (end->finished == end->runs) return Exit::done;
        say(fmt::format("\n{} of {} runs are finished.", end->finished, end->runs));
    } else {
        complain(end.error());
    }
    say("\nStopped early. The same command goes on.\n");
    return Exit::stopped;
}

}  // namespace phasmid
