// The table of a race, over the stage.
#pragma once

#include "render/studio/state/workspace.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {

/// In the stage's window: the runners' names, and the distances along the track.
void label_race(const Stage& stage, const Area& area);

/// In a window of its own, at the top right.
void draw_standings(Workspace& workspace, const Area& area);

}  // namespace phasmid
