#pragma once

#include "render/studio/state/workspace.h"

namespace phasmid {

/// While a creature from Framsticks is on stage under other physics: a button that gives it the physics it knows.
void draw_physics_offer(Workspace& workspace);

}  // namespace phasmid
