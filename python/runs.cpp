#include <chrono>
#include <exception>
#include <mutex>

#include "base/workers.h"
#include "engine/run/ecosystem_run.h"
#include "engine/run/evolution.h"
#include "engine/run/input_actions.h"
#include "engine/run/prepare.h"
#include "engine/run/sweep/sweep.h"
#include "engine/run/sweep/sweep_file.h"
#include "engine/run/sweep/sweep_folder.h"
#include "engine/settings/finding.h"
#include "engine/settings/stages.h"
#include "engine/settings/unread.h"
#include "engine/trial/one_life.h"
#include "python/recording.h"

namespace phasmid::python {
namespace {

/// Calls into Python from the engine. The first exception stops the run in good order, and is raised again after it.
class Calls {
public:
    /// Returns whether all has been well so far.
    bool run(const std::function<void()>& call) {
        if (fault_) return false;
        try {
            const py::gil_scoped_acquire gil;
            heed_signals();
            call();
        } catch (...) {
            fault_ = std::current_exception();
            stop_.request_stop();
        }
        return !fault_;
    }

    void warn(const Diagnostic& warning) {
        run([&] { warn_of({&warning, 1}); });
    }

    /// Lets Python see to its signals, but not so often that taking the GIL would slow a world down.
    void pulse() {
        const auto now = std::chrono::steady_clock::now();
        if (now < next_pulse_) return;
        next_pulse_ = now + std::chrono::milliseconds{50};
        run([] {});
    }

    [[nodiscard]] std::stop_token stop() const { return stop_.get_token(); }

    void raise() const {
        if (fault_) std::rethrow_exception(fault_);
    }

private:
    std::stop_source stop_;
    std::exception_ptr fault_;
    std::chrono::steady_clock::time_point next_pulse_;
};

std::string child_json(const ScoredChild& scored) {
    JsonObject child;
    child.set("id", scored.individual.id);
    child.set("genotype", scored.individual.genotype);
    set_measures(child, scored.trial);
    return child.write();
}

/// Each child's lives, lived again.
std::vector<std::vector<Recording>> record_lives(std::span<const ScoredChild* const> children, const Settings& run,
                                                 const Crew& crew, const std::stop_token& stop) {
    std::vector<std::vector<Recording>> all(children.size());
    std::vector<Model> models(children.size());
    std::vector<std::vector<SimulationSettings>> worlds(children.size());
    const auto plan = [&](std::size_t i, Errands& errands) {
        models[i] = parse_genotype(children[i]->individual.genotype, run.variation.f1_rules).value();
        worlds[i] = worlds_of(in_round(run, children[i]->round));
        for (const SimulationSettings& world : worlds[i]) {
            for (int repeat = 0; repeat < world.lives(); ++repeat) {
                const auto watch = [&lives = all[i], life = all[i].size()](const Trial& trial) {
                    lives[life].add(trial.creature());
                };
                errands.push_back(
                    one_life(models[i], world, run.seed, repeat, stop, [](const Trial& /*trial*/) {}, watch));
                all[i].emplace_back();
            }
        }
    };
    run_errands(children.size(), plan, crew, stop);
    return all;
}

/// `function` takes a child's JSON, and a recording of each of its lives if it `sees_traces`.
Judge judge_by(const py::object& function, bool sees_traces, const Settings& run, int threads, Calls& calls) {
    return [=, &function, &run,
            &calls](std::span<const ScoredChild* const> children) -> Result<std::vector<std::vector<double>>> {
        // Enough to fill the lanes, and few enough for their traces to fit in memory.
        const std::size_t at_once = 16 * usable_threads(threads);
        std::vector<std::vector<double>> verdicts;
        while (verdicts.size() < children.size()) {
            const auto some = children.subspan(verdicts.size(), std::min(at_once, children.size() - verdicts.size()));
            const auto lives = sees_traces ? record_lives(some, run, {threads}, calls.stop())
                                           : std::vector<std::vector<Recording>>(some.size());
            for (std::size_t i = 0; i < some.size(); ++i) {
                const bool is_judged = calls.run([&] {
                    py::list recordings;
                    for (const Recording& life : lives[i]) recordings.append(life.to_python());
                    verdicts.push_back(function(child_json(*some[i]), recordings).cast<std::vector<double>>());
                });
                if (!is_judged) return fail("interrupted");
            }
        }
        return verdicts;
    };
}

Status search(RunFolder& run, const py::object& judge, bool sees_traces, const FunctionId& function,
              const py::object& report, int threads, Calls& calls) {
    EvolveOptions options{.threads = threads,
                          .stop = calls.stop(),
                          .function = function,
                          .warn = [&](const Diagnostic& warning) { calls.warn(warning); },
                          .pulse = [&] { calls.pulse(); }};
    options.report = [&](const Progress& progress) {
        calls.run([&] { report(progress.generation.evaluations, progress.generation.best); });
    };
    if (!judge.is_none()) options.judge = judge_by(judge, sees_traces, run.settings, threads, calls);
    const py::gil_scoped_release released;
    return evolve(run, options).map([](const Progress& /*last*/) {});
}

Status live_on(RunFolder& run, const py::object& report, int threads, Calls& calls) {
    const py::gil_scoped_release released;
    Result<LivingWorld> world = world_of_run(run);
    if (!world) return pass_on(world);
    const WorldRunOptions options{
        calls.stop(), [&](const Ecosystem& now) { calls.run([&] { report(now.time(), now.generation()); }); },
        [&](const Diagnostic& warning) { calls.warn(warning); }, [&] { calls.pulse(); }, threads};
    return run_world(run, world->ecosystem, options).map([](bool /*is_over*/) {});
}

void go_on(const std::string& folder, const std::vector<std::string>& assignments, const py::object& judge,
           bool sees_traces, const std::tuple<std::string, std::string, bool>& identity, const py::object& report,
           int threads) {
    const auto& [name, digest, may_differ] = identity;
    const FunctionId function{name, digest, may_differ};
    RunFolder run = or_raise(reopen_run(folder));
    or_raise(check_function(run.settings, function));
    or_raise(change_budget(run, {.assignments = assignments, .assignments_place = ""}));
    Calls calls;
    const Status status = run.settings.ecosystem.is_on()
                              ? live_on(run, report, threads, calls)
                              : search(run, judge, sees_traces, function, report, threads, calls);
    calls.raise();
    or_raise(status);
}

std::string create(const SharedSettings& given, const std::optional<std::string>& folder, const std::string& name,
                   const std::string& function, const std::string& digest) {
    std::vector<Diagnostic> notes;
    Settings settings = *given.values;
    settings.fitness_function = function;
    settings.function_digest = digest;
    or_raise(check_given(settings, run_job(settings), notes));
    settings = or_raise(prepare_run(settings, notes));
    warn_of(notes);
    return or_raise(create_run(folder ? std::filesystem::path{*folder}
                                      : or_raise(make_numbered_folder("runs", name_of_experiment(name))),
                               settings))
        .path.string();
}

/// Returns the path of its results.
std::string sweep(const std::string& source, const std::string& out, const std::vector<std::string>& assignments,
                  int threads) {
    const std::filesystem::path folder = sweep_destination(source, out);
    std::vector<Diagnostic> notes;
    const SweepPlan plan =
        or_raise(load_sweep(source, {.assignments = assignments, .assignments_place = ""}, notes, folder));
    warn_of(std::exchange(notes, {}));
    or_raise(adopt_plan(folder, plan));
    Status status;
    std::mutex mutex;
    without_gil([&](const std::stop_token& stop) {
        const auto keep_error = [&](const auto& result) {
            if (status && !result) status = pass_on(result);
        };
        keep_error(run_sweep(folder, plan,
                             {.threads = threads,
                              .stop = stop,
                              .on_start = [](const SweepProgress& /*progress*/) {},
                              .on_run = [&](const PlannedRun& /*run*/, const Result<Standing>& standing,
                                            const SweepProgress& /*progress*/) { keep_error(standing); },
                              .warn =
                                  [&](const Diagnostic& warning) {
                                      const std::scoped_lock lock{mutex};
                                      add_warning(notes, warning);
                                  }}));
    });
    warn_of(notes);
    or_raise(status);
    return (folder / sweep_file::results).string();
}

}  // namespace

void bind_runs(py::module_& module) {
    module.def("create_run", create);
    module.def("go_on", go_on);
    module.def("sweep", sweep);
    module.def("run_settings", [](const std::string& folder) {
        return SharedSettings{std::make_shared<const Settings>(or_raise(read_run(folder)).settings)};
    });
}

}  // namespace phasmid::python
