#include "engine/report/survey.h"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

#include "base/file.h"
#include "base/format.h"
#include "base/text.h"
#include "base/version.h"
#include "base/workers.h"
#include "engine/run/sweep/sweep_folder.h"
#include "engine/settings/setting.h"

namespace phasmid {
namespace {

std::string folder_name(const std::filesystem::path& folder) {
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::absolute(folder, ignored).lexically_normal();
    return decode_text((whole / "").parent_path().filename().string());
}

/// "population=50" for `search.population`, unless another axis ends likewise.
std::vector<std::string> name_parts_of(const Condition& condition) {
    const auto last_name = [](const GridValue& point) { return point.key.substr(point.key.rfind('.') + 1); };
    std::vector<std::string> parts;
    if (condition.arm != default_arm || condition.grid.empty()) parts.push_back(condition.arm);
    for (const GridValue& point : condition.grid) {
        const bool is_clear = std::ranges::count(condition.grid, last_name(point), last_name) == 1;
        parts.push_back(point.key == "experiment" ? point.value
                                                  : (is_clear ? last_name(point) : point.key) + "=" + point.value);
    }
    return parts;
}

/// What walk-1 and walk-2 have in common. Names with nothing in common give the first.
std::string shared_name(const std::string& first, const std::string& second) {
    const auto stem = [](const std::string& name) {
        return name.substr(0, name.find_last_not_of("0123456789-_. ") + 1);
    };
    return stem(first) == stem(second) && !stem(first).empty() ? stem(first) : first;
}

class Surveyor {
public:
    Status add(const std::filesystem::path& folder) {
        if (is_sweep_folder(folder))
            return read_plan(folder).map([&](const SweepPlan& plan) { add_sweep(folder, plan); });
        if (!is_run_folder(folder)) {
            return fail(fmt::format("{} is the folder of neither a run nor a sweep", folder.string()),
                        "`phasmid run` and `phasmid sweep` make one; for a folder of runs, give DIR/*");
        }
        return read_run(folder).map([&](const RunFolder& run) {
            // In a sweep, it is the folder above that tells what a run is.
            const std::string name = folder_name(folder_name(folder).starts_with("seed-") ? folder / ".." : folder);
            RunGroup& group = groups_[group_for(run.settings, {}, revision_of(folder))];
            group.name = group.runs.empty() ? name : shared_name(group.name, name);
            add_run(group, folder, run.settings.seed);
        });
    }

    Survey finish(std::string title, int threads) {
        std::vector<std::pair<SurveyedRun*, std::int64_t>> runs;
        for (RunGroup& group : groups_) {
            if (group.name_parts.empty()) group.name_parts = {group.name};
            std::ranges::sort(group.runs, {}, &SurveyedRun::seed);
            for (SurveyedRun& run : group.runs) runs.emplace_back(&run, group.settings.search.evaluations);
        }
        for_each_index(runs.size(), threads, [&](std::size_t i) { read(*runs[i].first, runs[i].second); });
        for (const auto& [run, budget] : runs) {
            if (run->history.epoch.number == 1) continue;
            notes_.push_back(decode_text(
                fmt::format("{} was scored otherwise before creature {}, so its fitness is shown from there on.",
                            run->folder.string(), run->history.epoch.first_id)));
        }
        return {std::move(title), sort_into_tasks(std::move(groups_)), std::move(notes_)};
    }

private:
    void add_sweep(const std::filesystem::path& folder, const SweepPlan& plan) {
        for (const Condition& condition : plan) {
            std::map<std::int64_t, std::size_t> places;  // By revision.
            for (const std::int64_t seed : condition.seeds) {
                const std::filesystem::path run = folder / condition.folder(seed);
                const auto [place, is_new] = places.try_emplace(revision_of(run));
                if (is_new) place->second = group_for(condition.settings, name_parts_of(condition), place->first);
                add_run(groups_[place->second], run, seed);
            }
        }
    }

    static std::int64_t revision_of(const std::filesystem::path& run) {
        return read_standing(run, 0).revision.value_or(score_revision);
    }

    /// Its place. Loose runs have no `name_parts` yet.
    std::size_t group_for(Settings settings, const std::vector<std::string>& name_parts, std::int64_t revision) {
        settings.seed = Settings{}.seed;
        const auto found = std::ranges::find_if(groups_, [&](const RunGroup& group) {
            return group.name_parts == name_parts && group.revision == revision &&
                   group.settings.search.evaluations == settings.search.evaluations &&
                   find_changed_setting(group.settings, settings).empty();
        });
        if (found != groups_.end()) return found - groups_.begin();
        groups_.push_back({.name_parts = name_parts, .settings = std::move(settings), .revision = revision});
        return groups_.size() - 1;
    }

    /// The same settings and seed give the same run, which must not count as two samples.
    void add_run(RunGroup& group, const std::filesystem::path& folder, std::int64_t seed) {
        const auto twin = std::ranges::find(group.runs, seed, &SurveyedRun::seed);
        if (twin == group.runs.end()) {
            group.runs.push_back({folder, seed});
            return;
        }
        const auto made = [](const std::filesystem::path& run) { return read_standing(run, 0).evaluations; };
        const std::filesystem::path left_out =
            made(folder) > made(twin->folder) ? std::exchange(twin->folder, folder) : folder;
        notes_.push_back(decode_text(fmt::format("{} is left out, as it has the settings and seed of {}.",
                                                 left_out.string(), twin->folder.string())));
    }

    static void read(SurveyedRun& run, std::int64_t budget) {
        run.standing = read_standing(run.folder, budget);
        if (run.standing.status == RunStatus::missing) return;
        if (run.standing.evaluations > budget) {
            run.fault = fmt::format("it was extended to {} evaluations", run.standing.evaluations);
            return;
        }
        Result<History> history = read_run(run.folder).and_then([&](RunFolder folder) {
            folder.settings.search.evaluations = budget;
            return read_history(folder);
        });
        if (history) {
            run.history = std::move(*history);
        } else {
            run.fault = decode_text(history.error().message);
        }
    }

    std::vector<RunGroup> groups_;
    std::vector<std::string> notes_;
};

}  // namespace

double SurveyedRun::score() const {
    constexpr double nothing = -std::numeric_limits<double>::infinity();
    return history.champion ? history.champion->individual.fitness.value_or(nothing) : nothing;
}

std::vector<double> RunGroup::scores() const {
    std::vector<double> scores;
    for (const SurveyedRun& run : runs) {
        if (run.is_finished()) scores.push_back(run.score());
    }
    return scores;
}

std::vector<const SurveyedRun*> RunGroup::charted() const {
    const bool has_finished = std::ranges::any_of(runs, &SurveyedRun::is_finished);
    std::vector<const SurveyedRun*> chosen;
    for (const SurveyedRun& run : runs) {
        if (has_finished ? run.is_finished() : !run.history.best.empty()) chosen.push_back(&run);
    }
    return chosen;
}

Result<Survey> take_survey(std::span<const std::string> folders, int threads) {
    constexpr std::size_t most_in_title = 3;
    Surveyor surveyor;
    std::vector<std::string> names;
    for (const std::string& folder : folders) {
        if (const Status status = surveyor.add(folder); !status) return pass_on(status);
        if (names.size() < most_in_title) names.push_back(folder_name(folder));
    }
    const std::size_t more = folders.size() - names.size();
    return surveyor.finish(join(names, ", ") + (more > 0 ? fmt::format(" and {} more", more) : ""), threads);
}

}  // namespace phasmid
