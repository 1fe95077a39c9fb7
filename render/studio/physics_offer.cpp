#include "render/studio/physics_offer.h"

#include "engine/settings/framsticks/sim_file.h"
#include "render/studio/state/world_presets.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {

void draw_physics_offer(Workspace& workspace) {
    if (!workspace.document.is_foreign()) return;
    const SimulationSettings& simulation = workspace.settings.simulation;
    const float width = ImGui::GetContentRegionAvail().x;
    if (!simulation.has_springs()) {
        if (main_button("Use Framsticks' physics", width)) workspace.revise_foreign(use_framsticks_physics);
        hint("This pool was not written by Phasmid. A creature from Framsticks moves as it did there only under that.");
    } else if (!simulation.world.water_level) {
        if (main_button("Put them in the sea", width)) workspace.revise_foreign(put_in_sea);
        hint("A pool does not say whether its creatures walk or swim.");
    } else if (main_button("Put them on land", width)) {
        workspace.revise_foreign(put_on_land);
    }
}

}  // namespace phasmid
