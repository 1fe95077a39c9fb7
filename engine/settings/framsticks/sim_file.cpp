#include "engine/settings/framsticks/sim_file.h"

#include <algorithm>
#include <array>

#include "base/format.h"
#include "base/text.h"
#include "engine/settings/experiment.h"
#include "engine/settings/finding.h"
#include "engine/settings/framsticks/sim_evolution.h"
#include "engine/settings/framsticks/sim_life.h"
#include "engine/settings/setting.h"
#include "engine/settings/shipped.h"

namespace phasmid {
namespace {

/// A key that is honoured only while it has one of these values.
struct Fixed {
    std::string_view key;
    std::string_view values;  ///< Separated by blanks. If there are none, it must be empty.
    std::string_view reason;
};

constexpr std::string_view no_scripts = "Phasmid runs no scripts";
constexpr std::string_view alone = "each creature lives alone, with food that is not solid";
constexpr std::string_view raw_fitness = "fitness is a formula over one creature's measures";

constexpr auto fixed_keys = std::to_array<Fixed>({
    {"expdef", "standard standard-eval", no_scripts},
    {"usercode", "", no_scripts},
    {"MaxCreated", "1", alone},
    {"foodgen", "", alone},
    {"selfmask", "65537", alone},
    {"othermask", "131073", alone},
    {"cr_norm", "0", raw_fitness},
    {"cr_simi", "0", raw_fitness},

    {"fitfun", "0", raw_fitness},
    {"minjoint", "0", "a stick is from 0 to 2 m long"},
    {"maxjoint", "2", "a stick is from 0 to 2 m long"},
    {"death", "1", "a creature always dies when its energy is gone"},
    {"initial_physics_active", "1", "physics is always on"},
    {"xov_mins", "0", "any two parents can be crossed"},
    {"stagnation", "0", "a run ends after `search.evaluations`"},
});

/// Keys that start with these are Framsticks' own housekeeping, or are for its tools, and change no result.
constexpr std::string_view idle_prefixes =
    "ode simil sym ncl_ genkonw genoconv genoper vm_ gen_ geom_ conv_f8 fitness_ fitm evalplan evalsave evalprint "
    "autosave overwrite filecomm createrr groupchk notes totaltest version_int stop_on last_ update_nsga rndcollisions "
    "colmask name minfitness boostphase makesound savebest log";

void check_fixed(SimKeys& keys) {
    for (const auto& [key, values, reason] : fixed_keys) {
        const std::optional<std::string> given = keys.text(key);
        const auto is_given = [&](std::string_view value) {
            return value == given || (parse_real(value) && parse_real(value) == parse_real(*given));
        };
        if (given && std::ranges::none_of(split(values, ' '), is_given)) keys.decline(key, reason);
    }
}

void pass_over_idle(SimKeys& keys) {
    for (const std::string_view prefix : split(idle_prefixes, ' ')) {
        for (const std::string& key : keys.names(prefix)) std::ignore = keys.text(key);
    }
}

/// The rows that framsticks.toml sets for the sake of likeness, with their values.
const std::vector<std::pair<const Setting*, SettingValue>>& framsticks_physics() {
    static const auto rows = [] {
        Settings shipped;
        std::ignore =
            read_experiment(shipped, shipped_text("framsticks.toml"), "");  // A test reads every shipped file.
        std::vector<std::pair<const Setting*, SettingValue>> found;
        for (const Setting& setting : setting_table()) {
            const bool is_physical =
                std::ranges::count(split("world water physics elastic muscle.framsticks receptors", ' '),
                                   setting.section()) > 0;
            if (is_physical && setting.get(shipped) != setting.get({}))
                found.emplace_back(&setting, setting.get(shipped));
        }
        return found;
    }();
    return rows;
}

}  // namespace

void use_framsticks_physics(Settings& settings) {
    for (const auto& [setting, value] : framsticks_physics()) setting->put(settings, value);
}

Status read_sim(Settings& settings, std::span<const SimText> layers, std::vector<Diagnostic>& notes) {
    Settings changed = settings;
    // Settings that have the muscle law came from Framsticks already, and a later file changes only what it names.
    if (settings.simulation.physics.muscle != MuscleLaw::framsticks) {
        use_framsticks_physics(changed);
        changed.variation.f1_rules = {};
        changed.simulation.trial.disturbance = 0;
        changed.simulation.trial.combine = TrialSettings::Combine::mean;
        if (!find_changed_setting(settings, {}).empty()) {
            notes.push_back(
                {.message = "a .sim file puts physics like Framsticks' in place of that of the settings before it",
                 .hint = "to keep your own, give the .sim file first"});
        }
    }

    SimKeys keys{changed};
    for (const auto& [text, file] : layers) {
        const Result<ObjectFile> contents = read_objects(text, file);
        if (!contents) return pass_on(contents);
        if (!keys.add_layer(contents->objects, notes)) {
            return fail(fmt::format("{} holds no Framsticks settings", file),
                        "they start with a line that says sim_params:");
        }
        notes.insert(notes.end(), contents->warnings.begin(), contents->warnings.end());
    }
    translate_life(keys);
    translate_evolution(keys);
    check_fixed(keys);
    pass_over_idle(keys);
    return keys.finish(notes).map([&] { settings = std::move(changed); });
}

Status load_sim_files(Settings& settings, std::span<const std::string> paths, std::vector<Diagnostic>& notes) {
    std::vector<SimText> layers;
    for (const std::string& path : paths) {
        Result<std::string> text = find_file(path, notes).and_then(std::mem_fn(&FoundFile::text));
        if (!text) return pass_on(text);
        layers.push_back({std::move(*text), path});
    }
    return read_sim(settings, layers, notes);
}

}  // namespace phasmid
