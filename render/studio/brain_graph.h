#pragma once

#include <map>
#include <span>
#include <string>

#include "render/studio/state/brain_chart.h"
#include "render/studio/state/workspace.h"
#include "render/studio/ui/widgets.h"

namespace phasmid {

/// The network with its live outputs and signed weights. A click selects a neuron, and a right click scopes it.
/// Returns the gesture of a drag from one neuron that has just ended on another.
std::optional<Gesture> draw_brain_graph(Workspace& workspace, BrainChart& chart, std::span<const double> outputs,
                                        const std::map<int, double>& holds, ImVec2 size);

/// The neuron's class or, in a brain from The Bibites, the name that it has in the game.
[[nodiscard]] const std::string& short_name(const Model& model, int neuron);

}  // namespace phasmid
