#include "render/studio/physics_offer.h"

#include "render/studio/ui/widgets.h"

namespace phasmid {

void draw_physics_offer(Workspace& workspace) {
    if (!workspace.offers_framsticks_physics()) return;
    if (main_button("Use physics like Framsticks'", ImGui::GetContentRegionAvail().x))
        workspace.adopt_framsticks_physics();
    hint(
        "This pool was not written by Phasmid. Gaits from Framsticks do better with elastic sticks and its muscle "
        "law.");
}

}  // namespace phasmid
