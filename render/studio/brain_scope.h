#pragma once

#include <deque>
#include <set>
#include <vector>

#include "genotype/model.h"

namespace phasmid {

/// The oscilloscope, in all the room that is left. `signals` has the outputs of up to `steps` steps, oldest first.
void draw_brain_scope(const Model& model, const std::deque<std::vector<double>>& signals, const std::set<int>& neurons,
                      std::size_t steps, double seconds_per_step);

}  // namespace phasmid
