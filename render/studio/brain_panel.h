#pragma once

#include "render/studio/state/brain_chart.h"
#include "render/studio/state/workspace.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {

/// The graph, the selected neuron's particulars with a slider that holds its output, and the oscilloscope.
void draw_brain_panel(Workspace& workspace, BrainChart& chart, const Area& area);

}  // namespace phasmid
