#include "engine/run/settings/sim_life.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "base/text.h"
#include "physics/height_map.h"

namespace phasmid {
namespace {

constexpr double per_step = steps_per_second;

struct Scaled {
    std::string_view key;
    std::string_view setting;
    double factor = 1;
};

// Framsticks counts time in steps, so its unit of work, 1 kg m² / step², is 3600 J.
constexpr auto scaled_keys = std::to_array<Scaled>({
    {"wrldsiz", "terrain.size"},
    {"wrldsiz", "food.spread", 0.5},
    {"wrldg", "world.gravity", 9.81},
    {"nnspeed", "brain.speed"},
    {"randinit", "brain.initial_noise"},
    {"nnoise", "brain.noise"},
    {"bnoise_struct", "birth.shape_noise"},
    {"bnoise_vel", "birth.velocity_noise", per_step},
    {"touchrange", "receptors.touch_range"},
    {"Energy0", "energy.start"},
    {"e_meta", "energy.idle_cost", per_step},
    {"aging", "energy.aging", step_seconds},
    {"em_stat", "energy.load_cost", step_seconds},
    {"em_dyn", "energy.work_cost", step_seconds* step_seconds},
    {"en_assim", "energy.assimilation", per_step},
    {"feed", "food.count"},
    {"feede0", "food.energy"},
    {"feedtrans", "food.eating_rate", per_step},
    {"evalcount", "trial.repeats"},
    {"perfperiod", "trial.sample_steps"},
    {"stabilperiod", "trial.still_time", step_seconds},
    {"stabledist", "trial.still_distance"},
    {"killnostable", "trial.settle", step_seconds},
});

struct Numbered {
    std::string_view key;
    std::string_view setting;
    std::string_view choices;  ///< For 0, 1 and so on. With none, the setting is a flag.
};

constexpr auto numbered_keys = std::to_array<Numbered>({
    {"wrldtyp", "terrain.style", "flat blocks heightfield"},
    {"wrldbnd", "terrain.border", "none fence wrap"},
    {"simtype", "physics.sticks", "elastic rigid"},
    {"placement", "birth.place", "random centre"},
    {"rotation", "birth.heading", "fixed halves quarters eighths any"},
    {"conv_f1_f0_modcompat", "genotype.f1_modifiers", "classic modern"},
    {"conv_f1_f0_cq_influence", "genotype.f1_curves", "delayed immediate"},
    {"conv_f1_f0_branch_muscle_range", "genotype.f1_branch_range", "shared apart full"},
    {"creatwarnfail", "trial.strict"},
    {"initial_self_collisions", "physics.self_collision"},
});

void translate_numbered(SimKeys& keys, const Numbered& row) {
    const std::optional<double> number = keys.number(row.key);
    if (!number) return;
    if (row.choices.empty()) return keys.set(row.key, row.setting, *number != 0);
    const std::vector<std::string_view> choices = split(row.choices, ' ');
    for (int i = 0; i < std::ssize(choices); ++i) {
        if (*number == i) return keys.set(row.key, row.setting, std::string{choices[i]});
    }
    keys.reject(row.key,
                {.message = fmt::format("`{}` must be a whole number from 0 to {}", row.key, choices.size() - 1)});
}

void translate_map(SimKeys& keys) {
    const std::optional<std::string> text = keys.text("wrldmap");
    if (!text) return;
    const Result<HeightMap> map = parse_height_map(*text);
    if (map) {
        keys.set("wrldmap", "terrain.map", *text);
    } else if (keys.settings.simulation.world.landscape.relief != Relief::flat) {
        keys.reject("wrldmap", map.error());
    }
}

void translate_water(SimKeys& keys) {
    if (const std::optional<double> level = keys.number("wrldwat")) {
        const Landscape& landscape = keys.settings.simulation.world.landscape;
        double lowest = 0;
        if (landscape.map && landscape.relief != Relief::flat)
            lowest = std::min(lowest, std::ranges::min(landscape.map->cells, {}, &HeightMap::Cell::height).height);
        keys.set("wrldwat", "world.water_level", *level > lowest ? SettingValue{*level} : SettingValue{});
    }
    if (const std::optional<double> height = keys.number("creath")) {
        keys.set("creath", "world.birth_height", std::max(0.0, *height));
        keys.set("creath", "world.birth_depth", std::max(0.0, -*height));
    }
}

/// Framsticks has no trial of a set length: a life lasts until the energy is gone.
void translate_lifespan(SimKeys& keys) {
    if (keys.number("energy") == 0) {
        for (const std::string_view cost : {"energy.idle_cost", "energy.work_cost", "energy.load_cost"})
            keys.set("energy", cost, 0.0);
    }
    if (!keys.has("Energy0") && !keys.has("e_meta") && !keys.has("energy")) return;
    const EnergySettings& energy = keys.settings.simulation.energy;
    keys.settings.simulation.trial.until_death = energy.idle_cost > 0;
    if (energy.idle_cost > 0) {
        keys.set("Energy0", "trial.duration", energy.start / energy.idle_cost);
    } else {
        keys.decline(keys.number("energy") == 0 ? "energy" : "e_meta",
                     "a life that costs nothing ends after `trial.duration`");
    }
}

void translate_waking(SimKeys& keys) {
    const double brain = keys.number("initial_nn_active").value_or(2);
    const double measuring = keys.number("initial_perf_measuring").value_or(2);
    if (brain == 0 || keys.number("nn_paused") == 1)
        keys.set("initial_nn_active", "brain.silence", std::vector<std::string>{"|", "@"});
    if (measuring == 1) keys.set("initial_perf_measuring", "trial.settle", 0.0);
    if (measuring == 0) keys.decline("initial_perf_measuring", "every trial is measured");
    if (brain != 0 && measuring != 0 && brain != measuring)
        keys.decline(brain == 1 ? "initial_nn_active" : "initial_perf_measuring",
                     "the brain and the measuring start together");
}

}  // namespace

void translate_life(SimKeys& keys) {
    for (const auto& [key, setting, factor] : scaled_keys) {
        if (const std::optional<double> value = keys.number(key)) keys.set(key, setting, *value * factor);
    }
    for (const Numbered& row : numbered_keys) translate_numbered(keys, row);
    translate_map(keys);
    translate_water(keys);
    translate_lifespan(keys);
    translate_waking(keys);
}

}  // namespace phasmid
