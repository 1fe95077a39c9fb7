#include "render/studio/world_panel.h"

#include <array>

#include "engine/run/settings/experiment.h"
#include "engine/run/settings/sim_file.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {
namespace {

struct Preset {
    const char* name;
    std::vector<std::string_view> assignments;
};

/// Returns whether one was chosen.
bool draw_presets(Settings& settings, std::span<const Preset> presets) {
    bool chosen = false;
    for (const Preset& preset : presets) {
        if (&preset != presets.data()) ImGui::SameLine(0, px(3));
        if (!button(preset.name)) continue;
        Settings plain;
        if (settings.simulation.physics.muscle == MuscleLaw::framsticks) use_framsticks_physics(plain);
        settings.simulation.world = plain.simulation.world;
        for (const std::string_view assignment : preset.assignments)
            std::ignore = apply_assignment(settings, assignment);
        chosen = true;
    }
    return chosen;
}

bool draw_presets(Settings& settings) {
    static const auto climates = std::to_array<Preset>({
        {"Land"},
        {"Ice", {"world.friction=0.05"}},
        {"Moon", {"world.gravity=1.62"}},
        {"Shallows", {"world.water_level=0.5"}},
        {"Sea", {"world.birth_height=3", "world.water_level=6"}},
    });
    static const auto landscapes = std::to_array<Preset>({
        {"Hills", {"terrain.map=r 17 17", "terrain.size=80", "terrain.border=wrap"}},
        {"Blocks", {"terrain.map=r*0.15 30 30", "terrain.size=60", "terrain.style=blocks", "terrain.border=wrap"}},
        {"Pen", {"terrain.border=fence"}},
    });
    const bool took_climate = draw_presets(settings, climates);
    return draw_presets(settings, landscapes) || took_climate;
}

}  // namespace

void draw_world_panel(Workspace& workspace, SettingsForm& form) {
    constexpr auto sections =
        std::to_array<std::string_view>({"world", "terrain", "water", "food", "physics", "elastic", "muscle.gentle",
                                         "muscle.framsticks", "brain", "receptors", "energy", "birth", "trial"});
    ImGui::BeginChild("world");
    paragraph("These apply to the creature on stage, whose life starts again at each change.");
    const bool took_preset = draw_presets(workspace.settings);
    if (form.draw_sections(workspace.settings, Settings{}, sections, true) || took_preset) {
        workspace.follows_champion = false;
        workspace.restage();
    }
    ImGui::EndChild();
}

}  // namespace phasmid
