#include "engine/settings/framsticks/sim_file.h"

#include <algorithm>
#include <array>

#include "base/format.h"
#include "base/text.h"
#include "engine/settings/finding.h"
#include "engine/settings/framsticks/sim_evolution.h"
#include "engine/settings/framsticks/sim_life.h"
#include "engine/settings/setting.h"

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

/// By the file's version, or by the keys that only one age has. Absent if it does not tell.
std::optional<bool> is_modern(SimKeys& keys) {
    if (const std::optional<double> version = keys.number("version_int"); version && (*version >= 21 || *version <= 11))
        return *version >= 21;
    if (!keys.names("genoconv_").empty()) return true;
    for (const std::string_view key : {"f1_smModifiers", "f4_mut_modifiers", "f4_mut_modneu_conn", "neuadd_Tcontact"}) {
        if (keys.has(key)) return true;
    }
    return keys.names("genkonw").empty() ? std::nullopt : std::optional{false};
}

/// The `conv_f1_f0_` keys come after this, and have the last word.
void choose_rules(SimKeys& keys) {
    Settings& settings = keys.settings;
    const std::optional<bool> modern = is_modern(keys);
    if (!modern && settings.rules_basis == RulesBasis::known) return;
    settings.variation.f1_rules.set_modern(modern.value_or(true));
    settings.rules_basis = modern ? RulesBasis::known : RulesBasis::guessed;
}

}  // namespace

void use_framsticks_physics(Settings& settings) {
    SimulationSettings& simulation = settings.simulation;
    simulation.physics.solver = Solver::springs;
    simulation.world.landscape.has_ring = true;
    simulation.world.landscape.rows_ascend = false;
    simulation.receptors = {.touch_range = simulation.receptors.touch_range,
                            .sight_range = simulation.receptors.sight_range};
    simulation.trial.settle = 1e6 * step_seconds;
    simulation.trial.still_time = 100 * step_seconds;
    simulation.trial.still_distance = 0.01;
    simulation.trial.sample_steps = 100;
    simulation.trial.disturbance = 0;
    simulation.trial.combine = TrialSettings::Combine::mean;
}

Status read_sim(Settings& settings, std::span<const SimText> layers, std::vector<Diagnostic>& notes) {
    Settings changed = settings;
    // Settings that came from Framsticks already change only where a later file says so.
    if (!std::exchange(changed.has_read_sim, true) && !settings.simulation.has_springs()) {
        use_framsticks_physics(changed);
        if (!settings.given.contains("mutation.nodes"))
            changed.variation.nodes = {"|", "@", "N", "G", "Gpart", "T", "S", "*"};
        Settings plain;
        plain.variation.f1_rules = settings.variation.f1_rules;
        if (!find_changed_setting(settings, plain).empty()) {
            notes.push_back(
                {.message = "a .sim file puts Framsticks' physics in place of that of the settings before it",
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
    choose_rules(keys);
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
