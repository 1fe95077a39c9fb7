#include "render/studio/state/world_presets.h"

#include "engine/settings/experiment.h"
#include "engine/settings/framsticks/sim_file.h"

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
        Settings plain;
        if (settings.simulation.physics.muscle == MuscleLaw::framsticks) use_framsticks_physics(plain);
        plain.simulation.world.landscape = world.landscape;
        world = plain.simulation.world;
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

}  // namespace phasmid
