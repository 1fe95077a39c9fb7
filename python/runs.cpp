#include <chrono>
#include <exception>

#include "engine/run/ecosystem_run.h"
#include "engine/run/evolution.h"
#include "engine/run/input_actions.h"
#include "engine/run/prepare.h"
#include "engine/settings/finding.h"
#include "engine/settings/unread.h"
#include "python/bridge.h"

namespace phasmid::python {
namespace {

/// Calls into Python from the engine. The first exception stops the run in good order, and is raised again after it.
class Errands {
public:
    /// Returns whether all has been well so far.
    bool run(const std::function<void()>& errand) {
        if (fault_) return false;
        try {
            const py::gil_scoped_acquire gil;
            heed_signals();
            errand();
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

Status search(RunFolder& run, const py::object& judge, const FunctionId& function, const py::object& report,
              int threads, Errands& errands) {
    EvolveOptions options{.threads = threads,
                          .stop = errands.stop(),
                          .function = function,
                          .warn = [&](const Diagnostic& warning) { errands.warn(warning); },
                          .pulse = [&] { errands.pulse(); }};
    options.report = [&](const Progress& progress) {
        errands.run([&] { report(progress.generation.evaluations, progress.generation.best); });
    };
    if (!judge.is_none()) {
        options.judge = [&](const ScoredChild& child) -> Result<std::vector<double>> {
            std::vector<double> values;
            if (!errands.run([&] { values = judge(child_json(child)).cast<std::vector<double>>(); }))
                return fail("interrupted");
            return values;
        };
    }
    const py::gil_scoped_release released;
    return evolve(run, options).map([](const Progress& /*last*/) {});
}

Status live_on(RunFolder& run, const py::object& report, Errands& errands) {
    const py::gil_scoped_release released;
    Result<LivingWorld> world = world_of_run(run);
    if (!world) return pass_on(world);
    const WorldRunOptions options{
        errands.stop(), [&](const Ecosystem& now) { errands.run([&] { report(now.time(), now.generation()); }); },
        [&](const Diagnostic& warning) { errands.warn(warning); }, [&] { errands.pulse(); }};
    return run_world(run, world->ecosystem, options).map([](bool /*is_over*/) {});
}

void go_on(const std::string& folder, const std::vector<std::string>& assignments, const py::object& judge,
           const std::tuple<std::string, std::string, bool>& identity, const py::object& report, int threads) {
    const auto& [name, digest, may_differ] = identity;
    const FunctionId function{name, digest, may_differ};
    RunFolder run = or_raise(reopen_run(folder));
    or_raise(check_function(run.settings, function));
    or_raise(change_budget(run, {.assignments = assignments, .assignments_place = ""}));
    Errands errands;
    const Status status = run.settings.ecosystem.is_on() ? live_on(run, report, errands)
                                                         : search(run, judge, function, report, threads, errands);
    errands.raise();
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

}  // namespace

void bind_runs(py::module_& module) {
    module.def("create_run", create);
    module.def("go_on", go_on);
    module.def("run_settings", [](const std::string& folder) {
        return SharedSettings{std::make_shared<const Settings>(or_raise(read_run(folder)).settings)};
    });
}

}  // namespace phasmid::python
