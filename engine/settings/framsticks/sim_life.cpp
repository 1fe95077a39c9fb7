#include "engine/settings/framsticks/sim_life.h"

#include <algorithm>
#include <array>

#include "base/format.h"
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

// A muscle there pays 5 × load × (em_stat + em_dyn × its move / 0.08) in each step, and a load of 1 is 720 N m.
constexpr auto scaled_keys = std::to_array<Scaled>({
    {"wrldsiz", "terrain.size"},
    {"wrldsiz", "food.spread", 0.5},
    {"wrldg", "world.gravity", earth_gravity},
    {"nnspeed", "brain.speed"},
    {"randinit", "brain.initial_noise"},
    {"nnoise", "brain.noise"},
    {"bnoise_struct", "birth.shape_noise"},
    {"bnoise_vel", "birth.velocity_noise", per_step},
    {"touchrange", "receptors.touch_range"},
    {"Energy0", "energy.start"},
    {"e_meta", "energy.idle_cost", per_step},
    {"aging", "energy.aging", step_seconds},
    {"em_stat", "energy.load_cost", 5 * per_step / 720},
    {"em_dyn", "energy.work_cost", 5 / 0.08 / 720},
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
    {"wrldbnd", "terrain.border", "none fence wrap"},
    {"simtype", "physics.solver", "springs block"},
    {"placement", "birth.place", "random centre"},
    {"rotation", "birth.heading", "fixed halves quarters eighths any"},
    {"conv_f1_f0_modcompat", "genotype.f1_modifiers", "classic modern"},
    {"conv_f1_f0_cq_influence", "genotype.f1_curves", "delayed immediate"},
    {"conv_f1_f0_branch_muscle_range", "genotype.f1_branch_range", "shared apart full"},
    {"creatwarnfail", "trial.strict"},
});

/// The key's value, which must be one of 0 to `most`.
std::optional<int> read_choice(SimKeys& keys, std::string_view key, int most) {
    const std::optional<double> number = keys.number(key);
    for (int i = 0; i <= most; ++i) {
        if (number == i) return i;
    }
    if (number) keys.reject(key, {.message = fmt::format("`{}` must be a whole number from 0 to {}", key, most)});
    return std::nullopt;
}

void translate_numbered(SimKeys& keys, const Numbered& row) {
    const std::vector<std::string_view> choices = split(row.choices, ' ');
    const std::optional<int> chosen = read_choice(keys, row.key, std::max(1, static_cast<int>(choices.size()) - 1));
    if (chosen)
        keys.set(row.key, row.setting,
                 row.choices.empty() ? SettingValue{*chosen == 1} : std::string{choices[*chosen]});
}

/// ODE has rigid sticks, as Bullet has, and only there can a body collide with itself.
void translate_engine(SimKeys& keys) {
    const bool is_ode = !keys.settings.simulation.has_springs();
    if (is_ode && keys.has("simtype")) keys.set("simtype", "physics.substeps", 2.0);
    if (const std::optional<int> collides = read_choice(keys, "initial_self_collisions", 1))
        keys.set("initial_self_collisions", "physics.self_collision", is_ode && *collides == 1);
}

void translate_terrain(SimKeys& keys) {
    const std::optional<int> type = read_choice(keys, "wrldtyp", 2);
    const std::optional<std::string> map = keys.text("wrldmap");
    if (type == 0) return keys.set("wrldtyp", "terrain.map", std::string{});
    if (type) keys.set("wrldtyp", "terrain.style", std::string{type == 1 ? "blocks" : "heightfield"});
    if (!map) return;
    if (!type && !keys.settings.simulation.world.landscape.map) {
        if (!map->empty()) keys.decline("wrldmap", "the ground is flat unless `wrldtyp` is 1 or 2");
    } else if (const Result<HeightMap> read = parse_height_map(*map); !read) {
        keys.reject("wrldmap", read.error());
    } else {
        keys.set("wrldmap", "terrain.map", *map);
    }
}

void translate_water(SimKeys& keys) {
    if (const std::optional<double> level = keys.number("wrldwat")) {
        const Landscape& landscape = keys.settings.simulation.world.landscape;
        double lowest = 0;
        if (landscape.map)
            lowest = std::min(lowest, std::ranges::min(landscape.map->cells, {}, &HeightMap::Cell::height).height);
        if (!keys.settings.simulation.world.birth_depth && *level > lowest)
            keys.set("wrldwat", "world.birth_depth", 0.0);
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

    if (energy.idle_cost > 0) {
        keys.set("Energy0", "trial.duration", energy.start / energy.idle_cost);
    } else {
        keys.decline(keys.number("energy") == 0 ? "energy" : "e_meta",
                     "a life that costs nothing ends after `trial.duration`");
    }
    keys.settings.simulation.trial.until_death = energy.idle_cost > 0;
}

void translate_waking(SimKeys& keys) {
    const int brain = read_choice(keys, "initial_nn_active", 2).value_or(2);
    const int measuring = read_choice(keys, "initial_perf_measuring", 2).value_or(2);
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
    translate_engine(keys);
    translate_terrain(keys);
    translate_water(keys);
    translate_lifespan(keys);
    translate_waking(keys);
}

}  // namespace phasmid
