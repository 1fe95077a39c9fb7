#pragma once

#include "render/studio/state/workspace.h"

namespace phasmid {

/// While a creature of another program's pool is on stage: a button for Framsticks' physics, or for the sea or the
/// land.
void draw_physics_offer(Workspace& workspace);

}  // namespace phasmid
