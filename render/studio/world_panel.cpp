#include "render/studio/world_panel.h"

#include <array>

#include "render/studio/state/world_presets.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {
namespace {

/// A row for each kind. Returns whether one was chosen.
bool draw_presets(Settings& settings) {
    bool chosen = false;
    const WorldPreset* previous = nullptr;
    for (const WorldPreset& preset : world_presets()) {
        if (previous != nullptr && previous->is_landscape == preset.is_landscape) ImGui::SameLine(0, px(3));
        previous = &preset;
        if (!button(preset.name)) continue;
        preset.apply_to(settings);
        chosen = true;
    }
    return chosen;
}

}  // namespace

void draw_world_panel(Workspace& workspace, SettingsForm& form) {
    constexpr auto sections = std::to_array<std::string_view>(
        {"world", "terrain", "water", "food", "balls", "boxes", "ramps", "home", "target", "events", "contest",
         "physics", "elastic", "muscle.gentle", "brain", "receptors", "energy", "birth", "trial"});
    constexpr auto foremost =
        std::to_array<std::string_view>({"world.gravity", "world.friction", "world.water_level", "trial.duration"});
    ImGui::BeginChild("world");
    paragraph("These apply to the creature on stage, whose life starts again at each change. They are saved with it.");
    const bool took_preset = draw_presets(workspace.settings);
    if (form.draw_sections(workspace.settings, Settings{}, sections, Job::score, foremost) || took_preset) {
        workspace.follows_champion = false;
        workspace.restage();
    }
    ImGui::EndChild();
}

}  // namespace phasmid
