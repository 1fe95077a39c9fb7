#include "render/studio/state/world_presets.h"

#include "engine/settings/experiment.h"

namespace phasmid {

void WorldPreset::apply_to(Settings& settings) const {
    WorldSettings& world = settings.simulation.world;
    if (is_landscape) {
        const SimulationSettings bare;
        world.landscape = {};
        settings.simulation.balls = bare.balls;
        settings.simulation.boxes = bare.boxes;
        settings.simulation.ramps = bare.ramps;
    } else {
        world = {.landscape = world.landscape};
    }
    for (const std::string_view assignment : assignments) std::ignore = apply_assignment(settings, assignment);
}

std::span<const WorldPreset> world_presets() {
    static const std::vector<WorldPreset> presets{
        {"Land"},
        {"Ice", false, {"world.friction=0.05"}},
        {"Moon", false, {"world.gravity=1.62"}},
        {"Shallows", false, {"world.water_level=0.5"}},
        {"Sea", false, {"world.birth_height=3", "world.water_level=6"}},
        {"Flat", true},
        {"Hills", true, {"terrain.map=r 17 17", "terrain.size=80", "terrain.border=wrap"}},
        {"Blocks",
         true,
         {"terrain.map=r*0.15 30 30", "terrain.size=60", "terrain.style=blocks", "terrain.border=wrap"}},
        {"Pen", true, {"terrain.border=fence"}},
        {"Toys", true, {"balls.count=6", "boxes.count=6", "ramps.count=3"}},
    };
    return presets;
}

void put_in_sea(Settings& settings) {
    WorldSettings& world = settings.simulation.world;
    world.water_level = 6;
    world.birth_depth = 0.5;
    world.birth_height = 0;
}

void put_on_land(Settings& settings) {
    WorldSettings& world = settings.simulation.world;
    world.water_level = world.birth_depth = std::nullopt;
    world.birth_height = WorldSettings{}.birth_height;
}

}  // namespace phasmid
