// What is written over the scene.
#pragma once

#include "render/studio/state/workspace.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {

/// Live measures or a race's labels, the world's axes, and word of anything amiss.
void draw_stage_overlay(Workspace& workspace, const Area& area);

/// Passing messages, stacked at the foot of the area.
void draw_notices(const Workspace& workspace, const Area& area);

}  // namespace phasmid
