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
#include "engine/run/settings/experiment.h"
#include "engine/run/settings/pasted.h"
#include "engine/run/settings/setting.h"
#include "engine/run/settings/toml_file.h"
#include "engine/run/shipped.h"
#include "engine/run/sweep/outline.h"
#include "engine/run/sweep/sweep_folder.h"

namespace phasmid {
namespace {

class SweepExpander {
public:
    SweepExpander(const std::filesystem::path& path, const SweepOutline& outline, std::vector<Diagnostic>& warnings)
        : path_(path), outline_(outline), warnings_(warnings) {}

    Result<SweepPlan> expand() {
        for (const SweepOutline::Arm& arm : outline_.arms) {
            std::vector<SweepEntry> entries = outline_.common;
            entries.insert(entries.end(), arm.entries.begin(), arm.entries.end());
            if (const Status status = add_points({.arm = arm.name, .seeds = outline_.seeds}, entries); !status)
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

    Status add_condition(Condition condition, const std::vector<SweepEntry>& entries) {
        const auto experiment =
            std::find_if(entries.rbegin(), entries.rend(), std::mem_fn(&SweepEntry::names_experiment));
        Status status = experiment == entries.rend() ? Status{} : load(condition.settings, *experiment);
        for (const SweepEntry& entry : entries) {
            if (status && !entry.names_experiment()) status = set(condition.settings, entry);
        }
        if (status && condition.settings.ecosystem.is_on())
            return fail("a sweep compares searches, and cannot run an ecosystem",
                        "run each seed with `phasmid run`, and give all the folders to `phasmid report`");
        return status.map([&] { plan_.push_back(std::move(condition)); });
    }

    Status load(Settings& settings, const SweepEntry& entry) {
        if (!entry.value->is_string()) {
            return fail(entry.value_span, "`experiment` must be the path of one file",
                        "to try several, list them as `experiment` in [grid]");
        }
        const std::string name = entry.value_text();
        const std::filesystem::path file = path_.parent_path() / name;
        if (std::error_code ignored; !std::filesystem::exists(file, ignored) && !shipped_text(name).empty())
            return read_experiment(settings, shipped_text(name), name);
        Result<Settings> loaded = SettingLayers{.experiments = {file.string()}}.applied_to({}, &warnings_);
        if (!loaded && loaded.error().place.empty()) loaded.error().span = entry.value_span;
        return loaded.map([&](const Settings& read) { settings = read; });
    }

    Status set(Settings& settings, const SweepEntry& entry) const {
        const Result<SettingPlace> place = find_place(entry.key);
        if (!place) return fail(entry.key_span, place.error().message, place.error().hint);
        if (const Status status = assign_node(settings, *place, *entry.value); !status)
            return fail(entry.value_span, status.error().message, status.error().hint);
        resolve_paths(settings, entry.key, path_.parent_path() / ".");
        return {};
    }

    const std::filesystem::path& path_;
    const SweepOutline& outline_;
    std::vector<Diagnostic>& warnings_;
    SweepPlan plan_;
};

Result<SweepPlan> read_sweep_file(const std::filesystem::path& path, std::vector<Diagnostic>& warnings) {
    const Result<std::string> text = read_text(path).map(plain_toml);
    if (!text) return pass_on(text);
    Result<SweepPlan> plan = parse_toml(*text).and_then([&](const toml::table& table) {
        return read_outline(table, *text).and_then([&](const SweepOutline& outline) {
            return SweepExpander{path, outline, warnings}.expand();
        });
    });
    if (plan || !plan.error().place.empty()) return plan;
    if (plan.error().span != Span{}) return tl::unexpected(locate(plan.error(), *text, {path.string()}));
    plan.error().place = path.string();
    return plan;
}

Status apply_layers(Condition& condition, const SettingLayers& layers, std::vector<Diagnostic>& warnings) {
    Result<Settings> settings = layers.applied_to(condition.settings, &warnings);
    if (!settings) return pass_on(settings);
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
    condition.settings = std::move(*settings);
    condition.settings.seed = Settings{}.seed;

    return {};
}

Status check_distinct(const SweepPlan& plan, std::vector<Diagnostic>& warnings) {
    std::map<std::string, std::string> folders;
    std::map<std::string, std::string> experiments;
    for (const Condition& condition : plan) {
        // Some file systems are blind to case.
        std::string folder = condition.folder().string();
        std::ranges::transform(folder, folder.begin(), to_lower);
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
                             std::vector<Diagnostic>& warnings) {
    std::error_code ignored;
    std::vector<Diagnostic> notes;
    Result<SweepPlan> plan =
        std::filesystem::is_directory(path, ignored) ? read_plan(path) : read_sweep_file(path, notes);
    if (!plan) return plan;
    for (Condition& condition : *plan) {
        if (const Status status = apply_layers(condition, layers, notes); !status) return pass_on(status);
    }
    if (layers.seed && runs_of(*plan, {.seed = layers.seed}).empty())
        return fail(fmt::format("--seed {} is not one of this sweep's seeds", *layers.seed), "add it to `seeds`");
    if (const Status status = check_distinct(*plan, notes); !status) return pass_on(status);

    // Conditions that share a file would each repeat its warnings.
    std::set<std::string> said;
    for (Diagnostic& note : notes) {
        if (said.insert(summarize(note)).second) add_warning(warnings, std::move(note));
    }
    return plan;
}

}  // namespace phasmid
