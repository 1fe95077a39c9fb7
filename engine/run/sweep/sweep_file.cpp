#include "engine/run/sweep/sweep_file.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "base/file.h"
#include "base/format.h"
#include "base/text.h"
#include "engine/run/prepare.h"
#include "engine/run/sweep/outline.h"
#include "engine/run/sweep/sweep_folder.h"
#include "engine/settings/experiment.h"
#include "engine/settings/finding.h"
#include "engine/settings/pasted.h"
#include "engine/settings/setting.h"
#include "engine/settings/toml_file.h"
#include "engine/settings/unread.h"

namespace phasmid {
namespace {

class SweepExpander {
public:
    SweepExpander(const FoundFile& file, const SweepOutline& outline, int defaults, std::vector<Diagnostic>& warnings)
        : file_(file), outline_(outline), defaults_(defaults), warnings_(warnings) {}

    Result<SweepPlan> expand() {
        for (const SweepOutline::Arm& arm : outline_.arms) {
            std::vector<SweepEntry> entries = outline_.common;
            entries.insert(entries.end(), arm.entries.begin(), arm.entries.end());
            if (const Status status =
                    add_points({.arm = arm.name, .seeds = outline_.seeds, .defaults = defaults_}, entries);
                !status)
                return pass_on(status);
        }
        return std::move(plan_);
    }

private:
    /// All conditions that share the grid values which `partial` has so far.
    Status add_points(const Condition& partial, std::vector<SweepEntry>& entries) {
        if (partial.grid.size() == outline_.axes.size()) return add_condition(partial, entries);
        for (const SweepEntry& point : outline_.axes[partial.grid.size()]) {
            Condition next = partial;
            next.grid.push_back({point.key, point.value_text()});
            entries.push_back(point);
            if (Status status = add_points(next, entries); !status) return status;
            entries.pop_back();
        }
        return {};
    }

    Status add_condition(Condition condition, std::vector<SweepEntry> entries) {
        use_defaults_of(defaults_, condition.settings);
        const auto experiment =
            std::find_if(entries.rbegin(), entries.rend(), std::mem_fn(&SweepEntry::names_experiment));
        Status status = experiment == entries.rend() ? Status{} : load(condition.settings, *experiment);
        std::ranges::stable_sort(
            entries, {}, [](const SweepEntry& entry) { return find_place(entry.key).value_or(SettingPlace{}).turn(); });
        for (const SweepEntry& entry : entries) {
            if (status && !entry.names_experiment()) status = set(condition.settings, entry);
        }
        return status.map([&] { plan_.push_back(std::move(condition)); });
    }

    Status load(Settings& settings, const SweepEntry& entry) {
        if (!entry.value->is_string()) {
            return fail(entry.value_span, "`experiment` must be the path of one file",
                        "to try several, list them as `experiment` in [grid]");
        }
        const std::string name = entry.value_text();
        const Result<FoundFile> file =
            file_.is_shipped() ? find_shipped(name)
                               : find_file(name, warnings_, std::filesystem::path{file_.path}.parent_path());
        Result<Settings> loaded = file.and_then([&](const FoundFile& found) {
            return SettingLayers{.experiments = {found.path}}.applied_to(settings, &warnings_);
        });
        if (!loaded && loaded.error().place.empty()) loaded.error().span = entry.value_span;
        return loaded.map([&](const Settings& read) { settings = read; });
    }

    Status set(Settings& settings, const SweepEntry& entry) const {
        const Result<SettingPlace> place = find_place(entry.key);
        if (!place) return fail(entry.key_span, place.error().message, place.error().hint);
        const UsersFolder folder = file_.is_shipped() ? UsersFolder{} : std::filesystem::path{file_.path}.parent_path();
        if (const Status status = assign_node(settings, *place, *entry.value, folder); !status)
            return fail(entry.value_span, status.error().message, status.error().hint);
        resolve_paths(settings, entry.key, file_);
        place->impose_in(settings, fmt::format("{}:{}", file_.path, entry.value->source().begin.line));
        settings.given[place->key()].is_direct = !entry.is_common;
        return {};
    }

    const FoundFile& file_;
    const SweepOutline& outline_;
    int defaults_;
    std::vector<Diagnostic>& warnings_;
    SweepPlan plan_;
};

Result<SweepPlan> read_sweep_file(const FoundFile& file, int defaults, std::vector<Diagnostic>& warnings) {
    const Result<std::string> text = file.text().map(plain_toml);
    if (!text) return pass_on(text);
    Result<SweepPlan> plan = parse_toml(*text).and_then([&](const toml::table& table) {
        return read_outline(table, *text).and_then([&](const SweepOutline& outline) {
            return SweepExpander{file, outline, defaults, warnings}.expand();
        });
    });
    if (plan || !plan.error().place.empty()) return plan;
    if (plan.error().span != Span{}) return tl::unexpected(locate(plan.error(), *text, {file.path}));
    plan.error().place = file.path;
    return plan;
}

Status apply_layers(Condition& condition, bool is_stored, const SettingLayers& layers,
                    std::vector<Diagnostic>& warnings) {
    Result<Settings> settings = layers.applied_to(condition.settings, &warnings);
    if (!settings) return pass_on(settings);
    if (const auto seed = settings->given.find("seed"); seed != settings->given.end() && seed->second.is_direct)
        return fail("all arms share the sweep's seeds", "--seed N works on one of them");
    for (const GridValue& point : condition.grid) {
        const Result<const Setting*> setting = find_setting(point.key);
        if (setting && (*setting)->get(*settings) != (*setting)->get(condition.settings))
            return fail(fmt::format("`{}` is an axis of the grid, so the command line cannot set it", point.key));
    }
    settings = prepare_run(std::move(*settings), warnings);
    if (!settings) {
        settings.error().message += fmt::format(" (in `{}`)", condition.name());
        return pass_on(settings);
    }
    // Reading a start trims it, and one that was converted must stay as its runs have it.
    const auto keep = [&](std::vector<std::string>& starts, const std::vector<std::string>& stored) {
        if (is_stored && std::ranges::equal(starts, stored, {}, trim, trim)) starts = stored;
    };
    keep(settings->start, condition.settings.start);
    keep(settings->coevolution.second_start, condition.settings.coevolution.second_start);
    condition.settings = std::move(*settings);
    condition.settings.seed = Settings{}.seed;

    return {};
}

/// An axis that no condition reads would show a false "no effect", and one that only some read repeats the others.
Status check_all_read(const SweepPlan& plan, std::vector<Diagnostic>& warnings) {
    if (plan.empty()) return {};
    std::vector<const Settings*> all;
    for (const Condition& condition : plan) all.push_back(&condition.settings);
    const Job job = run_job(*all.front());
    if (std::ranges::any_of(all, [&](const Settings* settings) { return run_job(*settings) != job; }))
        return fail("a sweep cannot have both searches and ecosystems", "make one sweep for each kind");
    if (Status status = check_given(all, job, warnings); !status) return status;
    for (const Condition& condition : plan) {
        for (const GridValue& point : condition.grid) {
            if (!find_place(point.key) || is_read(condition.settings, point.key, job)) continue;
            Diagnostic& warning = warnings.emplace_back(explain_unread(point.key, ""));
            warning.message = fmt::format("`{}` has no effect in `{}`", point.key, condition.name());
        }
    }
    return {};
}

int defaults_of_sweep(const std::filesystem::path& folder) {
    const Result<SweepPlan> begun = read_plan(folder);
    return begun && !begun->empty() ? begun->front().defaults : defaults_edition;
}

Status check_distinct(const SweepPlan& plan, std::vector<Diagnostic>& warnings) {
    std::map<std::string, std::string> folders;
    std::map<std::string, std::string> experiments;
    for (const Condition& condition : plan) {
        // Some file systems are blind to case.
        const std::string folder = in_lower_case(condition.folder().string());
        if (const auto [other, is_new] = folders.emplace(folder, condition.name()); !is_new) {
            return fail(fmt::format("`{}` and `{}` would share a folder", other->second, condition.name()),
                        "names must differ in more than case");
        }
        const auto [twin, is_new] =
            experiments.emplace(write_experiment(condition.settings, Keys::changed), condition.name());
        if (!is_new)
            warnings.push_back(
                {.message = fmt::format("`{}` has the same settings as `{}`", condition.name(), twin->second)});
    }
    return {};
}

}  // namespace

Result<SweepPlan> load_sweep(const std::filesystem::path& path, const SettingLayers& layers,
                             std::vector<Diagnostic>& warnings, const std::filesystem::path& destination) {
    std::vector<Diagnostic> notes;
    bool is_stored = false;
    Result<SweepPlan> plan = find_file(path.string(), notes).and_then([&](const FoundFile& file) {
        std::error_code ignored;
        is_stored = std::filesystem::is_directory(file.path, ignored);
        if (is_stored) return read_plan(path);
        return read_sweep_file(file, destination.empty() ? defaults_edition : defaults_of_sweep(destination), notes);
    });
    if (!plan) return plan;
    for (Condition& condition : *plan) {
        if (const Status status = apply_layers(condition, is_stored, layers, notes); !status) return pass_on(status);
    }
    if (layers.seed && runs_of(*plan, {.seed = layers.seed}).empty())
        return fail(fmt::format("--seed {} is not one of this sweep's seeds", *layers.seed), "add it to `seeds`");
    if (const Status status = check_all_read(*plan, notes); !status) return pass_on(status);
    if (const Status status = check_distinct(*plan, notes); !status) return pass_on(status);

    // Conditions that share a file would each repeat its warnings.
    std::set<std::string> said;
    for (Diagnostic& note : notes) {
        if (said.insert(summarize(note)).second) add_warning(warnings, std::move(note));
    }
    return plan;
}

}  // namespace phasmid
