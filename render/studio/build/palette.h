// What the builder has beside the bench: things to drop on the body, its two commands, and the templates.
#pragma once

#include "render/studio/state/workspace.h"

namespace phasmid {

void draw_palette(Workspace& workspace);

}  // namespace phasmid
