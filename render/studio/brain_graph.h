#pragma once

#include "render/studio/state/workspace.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {

/// The network with its live outputs and signed weights. A click selects a neuron, and a right click scopes it.
void draw_brain_graph(Workspace& workspace, const Actor& actor, ImVec2 size);

}  // namespace phasmid
