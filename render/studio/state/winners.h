// A run's best.gen holds every champion that it ever had, under names such as "creature 1185". Beside other
// creatures only the last one counts, and it needs a name that says whose it is.
#pragma once

#include <vector>

#include "engine/run/inputs.h"

namespace phasmid {

/// Of each file of a run's champions only the best stays, named after the file, or after its folder if the file is
/// best.gen. All other creatures stay as they are.
[[nodiscard]] std::vector<Input> keep_winners(std::vector<Input> inputs);

}  // namespace phasmid
