#include "engine/settings/earlier/pool_upgrade.h"

#include <algorithm>
#include <array>
#include <map>

#include "base/text.h"
#include "engine/settings/defaults.h"
#include "engine/settings/experiment.h"
#include "engine/settings/shipped.h"

namespace phasmid {
namespace {

using FormerExperiment = std::pair<std::string_view, std::string_view>;

/// How the shipped experiments that have since changed scored a creature.
constexpr auto former_experiments = std::to_array<FormerExperiment>({
    {"walk", R"toml(defaults = 2
trial.duration = 12.0
fitness.maximize = "speed * min(1, 2 - 2.5 * airborne) - 0.01 * neurons")toml"},
    {"swim", R"toml(defaults = 2
world.birth_height = 12.0
world.water_level = 20.0
physics.substeps = [2, 3]
trial.settle = 0.0
trial.duration = 8.0
fitness.maximize = "speed * (airborne == 1) - 0.01 * neurons")toml"},
    {"amphibian", R"toml(defaults = 2
physics.substeps = [2, 4]
trial.duration = 8.0
fitness.maximize = "speed - 0.01 * neurons"
worlds.sea.physics.substeps = 2
worlds.sea.trial.settle = 0.0
worlds.sea.world.birth_height = 30.0
worlds.sea.world.water_level = 60.0)toml"},
    {"efficient", R"toml(defaults = 2
physics.substeps = [2, 4]
trial.duration = 6.0
fitness.maximize = ["speed * min(1, 2 - 2.5 * airborne)", "-work / 6"])toml"},
    {"menagerie", R"toml(defaults = 2
physics.substeps = [2, 4]
trial.duration = 6.0
fitness.maximize = "speed * min(1, 2 - 2.5 * airborne) - 0.01 * neurons")toml"},
    {"rough", R"toml(defaults = 2
terrain.map = "r*0.4 20 20 7"
terrain.size = 30.0
terrain.border = "wrap"
physics.substeps = [2, 2, 4]
birth.place = "random"
birth.heading = "any"
trial.settle = 2.0
trial.duration = 6.0
trial.repeats = 6
trial.combine = "mean"
fitness.maximize = "speed * min(1, 2 - 2.5 * airborne) - 0.01 * neurons")toml"},
    {"stairs", R"toml(defaults = 2
terrain.map = """
M 41 1
4.75 4.5 4.25 4 3.75 3.5 3.25 3 2.75 2.5 2.25 2 1.75 1.5 1.25 1 0.75 0.5 0.25 0 0
0 0.25 0.5 0.75 1 1.25 1.5 1.75 2 2.25 2.5 2.75 3 3.25 3.5 3.75 4 4.25 4.5 4.75"""
terrain.style = "blocks"
terrain.size = 41.0
physics.substeps = [2, 4]
trial.settle = 2.0
trial.duration = 8.0
fitness.maximize = "ascent + 0.05 * displacement - 0.005 * neurons")toml"},
    {"path", R"toml(defaults = 2
world.birth_height = 12.0
world.water_level = 30.0
path.points = [[0.0, 0.0, 12.0], [3.0, 0.8, 12.4], [5.2, 3.0, 12.8], [6.0, 6.0, 13.3],
[5.2, 9.0, 13.7], [3.0, 11.2, 14.1], [0.0, 12.0, 14.5], [-3.0, 11.2, 14.9],
[-5.2, 9.0, 15.4], [-6.0, 6.0, 15.8], [-5.2, 3.0, 16.2], [-3.0, 0.8, 16.6], [0.0, 0.0, 17.0]]
physics.substeps = [2, 3]
trial.settle = 0.0
fitness.maximize = "progress - 2 * stray - 0.01 * neurons")toml"},
    {"forage", R"toml(defaults = 2
world.birth_height = 0.5
world.water_level = 4.0
food.count = 1
food.spread = 8.0
food.clearing = 5.0
food.energy = 400.0
food.radius = 1.0
food.eating_rate = 100000.0
physics.substeps = 2
trial.settle = 0.0
trial.duration = 15.0
trial.repeats = 16
trial.combine = "mean"
fitness.maximize = "eaten / 400 + 0.1 * approach")toml"},
    {"steer", R"toml(defaults = 2
drill.heading_time = 4.0
physics.substeps = 2
trial.settle = 3.0
trial.duration = 14.0
trial.repeats = 6
trial.combine = "mean"
fitness.maximize = "followed / 12 / (1 + 0.5 * fidget + work / 60000) - 0.002 * neurons")toml"},
});

/// Null if the fields mean something else, as a user's own may.
std::shared_ptr<const Field> from_format_1(const std::string& experiment, const std::string& lines) {
    const auto* former = std::ranges::find(former_experiments, experiment, &FormerExperiment::first);
    const std::string_view shipped =
        former != former_experiments.end() ? former->second : shipped_text(experiment + ".toml");
    if (experiment.empty() ? lines.empty() : shipped.empty()) return nullptr;
    Settings settings;
    use_defaults_of(1, settings);
    Status status = read_experiment(settings, shipped, experiment);
    for (const std::string_view line : split(lines, '\n')) {
        if (status && !trim(line).empty()) status = apply_assignment(settings, line);
    }
    return status ? std::make_shared<const Field>(Field{.value = write_briefly(settings, Job::audit)}) : nullptr;
}

}  // namespace

void upgrade_pool(GenePool& pool) {
    std::map<std::pair<std::string, std::string>, std::shared_ptr<const Field>> known;
    for (PoolEntry& entry : pool.entries) {
        if (pool.format != 1 || entry.settings) continue;
        const auto value = [&](std::string_view key) {
            const Field* field = entry.object.find(key);
            return field != nullptr ? std::string{trim(field->value)} : "";
        };
        const auto [place, is_new] = known.try_emplace({value("experiment"), value("settings")});
        if (is_new) place->second = from_format_1(place->first.first, place->first.second);
        entry.settings = place->second;
    }
}

}  // namespace phasmid
