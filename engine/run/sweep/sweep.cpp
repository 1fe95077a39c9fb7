#include "engine/run/sweep/sweep.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>

#include "base/format.h"
#include "base/workers.h"
#include "engine/run/ecosystem_run.h"
#include "engine/run/evolution.h"
#include "engine/run/sweep/sweep_folder.h"
#include "engine/settings/setting.h"

namespace phasmid {
namespace {

Result<RunFolder> open_planned_run(const std::filesystem::path& path, const PlannedRun& planned) {
    Settings wanted = planned.condition->settings;
    wanted.seed = planned.seed;
    Result<RunFolder> run = is_run_folder(path) ? reopen_run(path) : create_run(path, wanted);
    if (!run) return run;
    if (const std::string key = find_changed_setting(run->settings, wanted); !key.empty())
        return fail(fmt::format("{} was begun with another `{}`", path.string(), key), "move it out of the sweep");

    if (const Status status = set_budget(*run, wanted); !status) return pass_on(status);
    return run;
}

class Sweeper {
public:
    Sweeper(const std::filesystem::path& folder, const SweepOptions& options)
        : folder_(folder), options_(options), threads_(usable_threads(options.threads)), results_(folder) {}

    Result<SweepProgress> run(const SweepPlan& plan) {
        if (const Status status = write_results(folder_, results_); !status) return pass_on(status);
        std::vector<PlannedRun> runs = runs_of(plan, options_.shard);
        progress_.runs = runs.size();
        progress_.finished = drop_finished(runs);
        if (options_.on_start) options_.on_start(progress_);

        // Seed by seed, so that a sweep that is stopped early can already compare all its conditions.
        std::ranges::stable_sort(runs, {}, &PlannedRun::seed);
        left_ = static_cast<int>(runs.size());
        for_each_index(runs.size(), threads_, [&](std::size_t i) { work_on(runs[i]); }, options_.stop);

        // Another process may have finished one that was refused here.
        drop_finished(runs);
        progress_.finished = progress_.runs - runs.size();
        return write_results(folder_, results_).map([&] { return progress_; });
    }

private:
    using Timer = std::chrono::steady_clock;

    [[nodiscard]] Standing standing_of(const PlannedRun& run) const {
        return read_standing(folder_ / run.folder(), run.condition->settings);
    }

    [[nodiscard]] bool is_finished(const PlannedRun& run) const {
        return standing_of(run).status == RunStatus::finished;
    }

    std::size_t drop_finished(std::vector<PlannedRun>& runs) const {
        return std::erase_if(runs, [&](const PlannedRun& run) { return is_finished(run); });
    }

    [[nodiscard]] int threads_for_each() const { return (threads_ + left_ - 1) / left_; }

    void warn_of(const RunFolder& run, Diagnostic warning) const {
        warning.place = run.path.string();
        if (options_.warn) options_.warn(warning);
    }

    Status live_to_end(RunFolder& run) const {
        Result<LivingWorld> world = world_of_run(run);
        if (!world) return pass_on(world);
        const WorldRunOptions options{.stop = options_.stop,
                                      .warn = [&](const Diagnostic& warning) { warn_of(run, warning); },
                                      .pulse = [&] { world->ecosystem.threads = threads_for_each(); }};
        return run_world(run, world->ecosystem, options).map([](bool /*is_over*/) {});
    }

    /// Stopping changes nothing in a run, so it is stopped and taken up again whenever it can have more threads.
    Status evolve_to_end(RunFolder& run) const {
        while (!options_.stop.stop_requested()) {
            const int threads = threads_for_each();
            std::stop_source pause;  // NOLINT(misc-const-correctness): only GCC lets a constant one be stopped.
            const std::stop_callback relay{options_.stop, [&] { pause.request_stop(); }};
            const auto look_for_threads = [&](const Progress& /*progress*/) {
                if (threads_for_each() > threads) pause.request_stop();
            };
            const auto warn = [&](Diagnostic warning) { warn_of(run, std::move(warning)); };
            const Result<Progress> end =
                evolve(run, {.threads = threads, .stop = pause.get_token(), .report = look_for_threads, .warn = warn});
            if (!end) return pass_on(end);
            if (!pause.stop_requested() || end->conclusion) break;
        }
        return {};
    }

    void work_on(const PlannedRun& planned) {
        Status status;
        if (!is_finished(planned)) {
            Result<RunFolder> run = open_planned_run(folder_ / planned.folder(), planned);
            if (!run) status = pass_on(run);
            if (run) status = run->settings.ecosystem.is_on() ? live_to_end(*run) : evolve_to_end(*run);
        }
        --left_;
        const Result<Standing> standing = status.map([&] { return standing_of(planned); });
        if (standing && standing->status != RunStatus::finished) return;

        const std::scoped_lock lock{mutex_};
        progress_.finished += standing ? 1 : 0;
        if (options_.on_run) options_.on_run(planned, standing, progress_);
        update_results();
    }

    /// Never more than a small share of the time. A failure is left for the last writing to report.
    void update_results() {
        const Timer::time_point before = Timer::now();
        if (before < next_update_) return;
        std::ignore = write_results(folder_, results_);
        next_update_ = Timer::now() + 50 * (Timer::now() - before);
    }

    const std::filesystem::path& folder_;
    const SweepOptions& options_;
    int threads_;
    std::atomic<int> left_ = 0;  ///< Runs that are under way or waiting.

    std::mutex mutex_;  ///< For all below.
    SweepProgress progress_;
    ResultsTable results_;
    Timer::time_point next_update_;
};

}  // namespace

Result<SweepProgress> run_sweep(const std::filesystem::path& folder, const SweepPlan& plan,
                                const SweepOptions& options) {
    return Sweeper{folder, options}.run(plan);
}

}  // namespace phasmid
