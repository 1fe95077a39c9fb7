// A slider for each input of a neuron, which edits its weight in the text.
#pragma once

#include "render/studio/state/brain_chart.h"
#include "render/studio/state/workspace.h"

namespace phasmid {

void draw_weights(Workspace& workspace, BrainChart& chart, int neuron);

}  // namespace phasmid
