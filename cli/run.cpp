#include "base/format.h"
#include "base/text.h"
#include "base/workers.h"
#include "cli/console.h"
#include "cli/progress_line.h"
#include "cli/world_line.h"
#include "engine/run/cluster/ranks.h"
#include "engine/run/ecosystem_run.h"
#include "engine/run/evolution.h"
#include "engine/run/prepare.h"
#include "engine/settings/finding.h"
#include "engine/settings/opponents.h"
#include "engine/settings/unread.h"

namespace phasmid {
namespace {

void print_champion(const ScoredChild& champion, const Conclusion& conclusion, const RunFolder& run) {
    const Measures& m = champion.trial.measures;
    print(fmt::format("\nChampion: creature {}, born in generation {}\n", champion.individual.id, champion.generation));
    print(
        fmt::format("  fitness {:.6g}: speed {:.2f} m/s, airborne {:.0f}%, vertpos {:.2f} m, {} parts, {} neurons\n\n",
                    *champion.individual.fitness, m.speed, 100 * m.airborne, m.vertpos, m.parts, m.neurons));
    print(fmt::format("{}\n\n", trim(champion.individual.genotype)));
    if (conclusion.test_fitness)
        print(fmt::format("In lives that it never saw: fitness {:.6g}\n", *conclusion.test_fitness));
    if (const std::optional<Audit>& audit = conclusion.audit) {
        if (!audit->reliance.empty())
            print(fmt::format("Lost without each sense: {}\n", describe_reliance(audit->reliance)));
        print(fmt::format("Audit: {}\n", audit->verdict));
    }
    print("\n");
    if (has_two_populations(run.settings))
        print(fmt::format("The second population's champions are in {}\n\n",
                          printable((run.path / run_file::second).string())));
    print(tabulate({{"Watch it:", command_line("view", run.path.string())},
                    {"Replay it:", command_line("eval", run.path.string()) + " --pick 0"},
                    {"Report on it:", command_line("report", run.path.string()) + " -o report.html"}}));
}

/// What rank 0, or a process that is alone, works with.
struct Means {
    int threads = 0;
    std::stop_token stop;
    RemoteWorkers* others = nullptr;
    int other_processes = 0;
    int other_threads = 0;

    [[nodiscard]] std::string describe() const {
        const int own = usable_threads(threads);
        if (others == nullptr) return counted(own, "thread");
        return fmt::format("{} in {} processes", counted(own + other_threads, "thread"), other_processes + 1);
    }
};

/// Under mpirun only rank 0 does what the command says. The others measure creatures for it.
Exit lead_or_serve(const Arguments& arguments, Exit (*lead)(const Arguments&, const Means&)) {
    const std::stop_token stop = arguments.signals->defer(Signals::Care::saves, arguments.time_limit);
    const Result<std::unique_ptr<Channel>> channel = Channel::open(arguments.launch());
    if (!channel) return complain(channel.error());
#ifdef PHASMID_MPI
    if (*channel && (*channel)->rank() > 0) {
        serve_rank_zero(**channel, arguments.threads);
        return Exit::done;
    }
    if (*channel) {
        RemoteRanks others{**channel, arguments.threads};
        return lead(arguments, {arguments.threads, stop, &others, others.count(), others.threads()});
    }
#endif
    return lead(arguments, {arguments.threads, stop});
}

/// On a line of its own, even while the progress is being shown.
void interject(const Diagnostic& warning) {
    say("\n" + describe(warning, "warning"));
}

Exit carry_out_world(RunFolder& run, const Means& means) {
    Result<LivingWorld> world = world_of_run(run);
    if (!world) return complain(world.error());
    Ecosystem& ecosystem = world->ecosystem;
    if (!has_ended(ecosystem, run.settings.ecosystem)) {
        say(fmt::format("Living in {} with seed {} on {}. Ctrl-C stops, and the run can be resumed.\n",
                        printable(run.path.string()), run.settings.seed,
                        counted(usable_threads(means.threads), "thread")));
    } else if (!ecosystem.inhabitants.empty()) {
        say("This run has ended. To extend it, raise ecosystem.generations or ecosystem.duration with --set.\n");
    }
    WorldLine line{ecosystem};
    const Result<bool> is_over = run_world(
        run, ecosystem, {means.stop, [&](const Ecosystem& now) { line.show(now); }, interject, {}, means.threads});
    line.finish();
    if (!is_over) complain(is_over.error());
    if (is_over) {
        print(fmt::format("\n{}\n\n", describe_outcome(ecosystem)));
        print(tabulate({{"Watch it:", command_line("view", run.path.string())},
                        {"Report on it:", command_line("report", run.path.string()) + " -o report.html"}}));
    }
    if (is_over.value_or(false)) return Exit::done;
    say(fmt::format("\nStopped early. To go on:  {}\n", command_line("resume", run.path.string())));
    return Exit::stopped;
}

Exit carry_out(RunFolder& run, const Means& means) {
    if (run.settings.ecosystem.is_on()) return carry_out_world(run, means);
    const auto generations = run.record.generations();
    if (!generations) return complain(generations.error());
    const std::int64_t done = generations->empty() ? 0 : generations->back().evaluations;
    const std::int64_t budget = run.settings.search.evaluations;
    if (done < budget) {
        say(fmt::format("Evolving in {} with seed {} on {}. Ctrl-C stops, and the run can be resumed.\n",
                        printable(run.path.string()), run.settings.seed, means.describe()));
    } else {
        say(fmt::format("This run has made its {} evaluations. To extend it, add --set search.evaluations={}\n", done,
                        2 * done));
    }

    ProgressLine line{done, budget};
    const auto report = [&](const Progress& progress) { line.show(progress.generation); };
    const Result<Progress> end = evolve(run, {.threads = means.threads,
                                              .stop = means.stop,
                                              .report = report,
                                              .remote_workers = means.others,
                                              .warn = interject});
    line.finish();
    if (!end) {
        complain(end.error());
    } else if (end->conclusion && end->conclusion->is_flat) {
        print("\nThere is no champion: every creature had the same fitness.\n");
    } else if (end->champion) {
        print_champion(*end->champion, end->conclusion.value_or(Conclusion{}), run);
    } else if (end->generation.evaluations > 0) {
        say("No creature got a fitness: each was unstable or refused, or the formula gave no finite number.\n");
    }
    if (end && end->conclusion) return Exit::done;
    say(fmt::format("\nStopped early. To go on:  {}\n", command_line("resume", run.path.string())));
    return Exit::stopped;
}

Exit begin_run(const Arguments& arguments, const Means& means) {
    SettingLayers layers = arguments.layers;
    layers.experiments.insert(layers.experiments.begin(), arguments.experiments.begin(), arguments.experiments.end());
    std::vector<Diagnostic> warnings;
    const Result<Settings> settings = layers.applied_to({}, &warnings).and_then([&](const Settings& given) {
        return check_given(given, run_job(given), warnings)
            .and_then([&] { return check_function(given, {}); })
            .and_then([&] { return prepare_run(given, warnings); });
    });
    warn(warnings);
    if (!settings) return complain(settings.error());

    const Result<std::filesystem::path> path =
        arguments.folder.empty() ? make_numbered_folder("runs", name_of_experiment(arguments.experiments.front()))
                                 : std::filesystem::path{arguments.folder};
    Result<RunFolder> run =
        path.and_then([&](const std::filesystem::path& folder) { return create_run(folder, *settings); });
    return run ? carry_out(*run, means) : complain(run.error());
}

Exit resume_run(const Arguments& arguments, const Means& means) {
    Result<RunFolder> run = reopen_run(arguments.folder);
    if (!run) return complain(run.error());
    const Status status =
        check_function(run->settings, {}).and_then([&] { return change_budget(*run, arguments.layers); });
    if (!status) return complain(status.error());
    return carry_out(*run, means);
}

}  // namespace

Exit run_command(const Arguments& arguments) {
    return lead_or_serve(arguments, begin_run);
}

Exit resume_command(const Arguments& arguments) {
    return lead_or_serve(arguments, resume_run);
}

}  // namespace phasmid
