#include "render/studio/world_panel.h"

#include <array>

#include "render/studio/ui/widgets.h"

namespace phasmid {
namespace {

/// Returns whether one was chosen.
bool draw_presets(WorldSettings& world) {
    struct Preset {
        const char* name;
        WorldSettings world;
    };
    const auto presets = std::to_array<Preset>({
        {"Land", {}},
        {"Ice", {.friction = 0.05}},
        {"Moon", {.gravity = 1.62}},
        {"Shallows", {.water_level = 0.5}},
        {"Sea", {.birth_height = 3, .water_level = 6}},
    });
    bool chosen = false;
    for (const Preset& preset : presets) {
        if (&preset != presets.data()) ImGui::SameLine(0, px(3));
        if (!button(preset.name)) continue;
        world = preset.world;
        chosen = true;
    }
    return chosen;
}

}  // namespace

void draw_world_panel(Workspace& workspace, SettingsForm& form) {
    constexpr auto sections =
        std::to_array<std::string_view>({"world", "water", "food", "physics", "muscle.gentle", "muscle.framsticks",
                                         "brain", "receptors", "energy", "trial"});
    ImGui::BeginChild("world");
    paragraph("These apply to the creature on stage, whose life starts again at each change.");
    const bool took_preset = draw_presets(workspace.settings.simulation.world);
    if (form.draw_sections(workspace.settings, Settings{}, sections, true) || took_preset) {
        workspace.follows_champion = false;
        workspace.restage();
    }
    ImGui::EndChild();
}

}  // namespace phasmid
