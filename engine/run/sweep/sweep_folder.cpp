#include "engine/run/sweep/sweep_folder.h"

#include <algorithm>
#include <functional>
#include <map>

#include "base/file.h"
#include "base/format.h"
#include "base/output.h"
#include "engine/run/sweep/plan_file.h"
#include "engine/settings/experiment.h"
#include "engine/settings/finding.h"
#include "engine/settings/setting.h"
#include "engine/store/folder.h"

namespace phasmid {
namespace {

/// Waits until no other process is writing the folder's own files.
Status take_turn(const std::filesystem::path& folder, const std::function<Status()>& body) {
    const Result<FileLock> lock = FileLock::take(folder / sweep_file::turn, FileLock::Patience::endless);
    return lock ? body() : pass_on(lock);
}

Status make_sweep_folder(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) return fail(fmt::format("cannot make the folder {}: {}", folder.string(), error.message()));
    // In this order, as another shard may be making it at this moment: its first file is the one for taking turns.
    if (std::filesystem::is_empty(folder, error) || std::filesystem::exists(folder / sweep_file::turn, error) ||
        is_sweep_folder(folder))
        return {};
    return fail(fmt::format("{} is not empty, and holds no sweep", folder.string()), "choose a new or empty folder");
}

/// Any run that was begun must have the settings that its condition now has.
Status check_begun_run(const std::filesystem::path& folder, const PlannedRun& run) {
    const std::filesystem::path path = folder / run.folder();
    if (!is_run_folder(path)) return {};
    Settings wanted = run.condition->settings;
    wanted.seed = run.seed;
    const Result<Settings> begun = read_run_settings(path);
    if (!begun) return pass_on(begun);
    if (const std::string key = find_changed_setting(*begun, wanted); !key.empty()) {
        const Result<const Setting*> setting = find_setting(key);
        const std::string before = setting ? " to " + format_value((*setting)->get(*begun)) : "";
        return fail(fmt::format("`{}` has changed since {} was begun", key, path.string()),
                    fmt::format("set it back{}, or choose another folder or another name for the arm", before));
    }
    const std::int64_t made = read_standing(path, wanted.search.evaluations).evaluations;
    if (made <= wanted.search.evaluations) return {};
    return fail(
        fmt::format("{} has already made {} evaluations, more than {}", path.string(), made, wanted.search.evaluations),
        fmt::format("raise `search.evaluations` to {}, or choose another folder", made));
}

SweepPlan with_begun_runs(SweepPlan plan, const SweepPlan& earlier, const std::filesystem::path& folder) {
    std::map<std::filesystem::path, std::size_t> places;
    for (const Condition& condition : plan) places.emplace(condition.folder(), places.size());
    for (Condition condition : earlier) {
        std::erase_if(condition.seeds,
                      [&](std::int64_t seed) { return !is_run_folder(folder / condition.folder(seed)); });
        if (const auto place = places.find(condition.folder()); place != places.end()) {
            std::vector<std::int64_t>& seeds = plan[place->second].seeds;
            seeds.insert(seeds.end(), condition.seeds.begin(), condition.seeds.end());
            std::ranges::sort(seeds);
            seeds.erase(std::ranges::unique(seeds).begin(), seeds.end());
        } else if (!condition.seeds.empty()) {
            plan.push_back(std::move(condition));
        }
    }
    return plan;
}

}  // namespace

std::filesystem::path sweep_destination(const std::string& source, const std::string& wanted) {
    if (!wanted.empty()) return wanted;
    return is_sweep_folder(source) ? std::filesystem::path{source}
                                   : std::filesystem::path{"runs"} / name_of_experiment(source);
}

Result<SweepPlan> read_plan(const std::filesystem::path& folder) {
    if (!is_sweep_folder(folder)) {
        return fail(fmt::format("{} is not a sweep's folder", folder.string()),
                    fmt::format("`phasmid sweep FILE` makes one, with {} in it", sweep_file::plan));
    }
    return read_text(folder / sweep_file::plan).and_then([&](const std::string& text) {
        return parse_plan(text, (folder / sweep_file::plan).string());
    });
}

Status adopt_plan(const std::filesystem::path& folder, const SweepPlan& plan) {
    if (Status status = make_sweep_folder(folder); !status) return status;
    return take_turn(folder, [&]() -> Status {
        const Result<SweepPlan> earlier = is_sweep_folder(folder) ? read_plan(folder) : SweepPlan{};
        if (!earlier) return pass_on(earlier);
        const SweepPlan whole = with_begun_runs(plan, *earlier, folder);
        const auto is_world = [](const Condition& condition) { return condition.settings.ecosystem.is_on(); };
        if (std::ranges::any_of(whole, is_world) && !std::ranges::all_of(whole, is_world))
            return fail(fmt::format("{} would hold both searches and ecosystems", folder.string()),
                        "choose another folder");
        const std::string text = write_plan(whole);
        // The runs were checked against this very plan by whichever shard came first.
        if (text == write_plan(*earlier)) return {};
        for (const PlannedRun& run : runs_of(whole)) {
            if (Status status = check_begun_run(folder, run); !status) return status;
        }
        return write_file(folder / sweep_file::plan, text);
    });
}

Status write_results(const std::filesystem::path& folder, ResultsTable& results) {
    return take_turn(folder, [&] {
        return read_plan(folder).and_then([&](const SweepPlan& plan) {
            return write_file(folder / sweep_file::results, write_csv(results.read(plan)));
        });
    });
}

}  // namespace phasmid
