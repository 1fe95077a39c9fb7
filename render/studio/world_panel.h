// The settings of the world on stage.
#pragma once

#include "render/studio/state/workspace.h"
#include "render/studio/ui/settings_form.h"

namespace phasmid {

void draw_world_panel(Workspace& workspace, SettingsForm& form);

}  // namespace phasmid
