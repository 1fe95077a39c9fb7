// A run's best.gen holds every champion that it ever had, under names such as "creature 1185". Beside other
// creatures only the last one counts, and it needs a name that says whose it is.
#pragma once

#include <vector>

#include "engine/run/inputs.h"

namespace phasmid {

/// Of each file of a run's champions only the best stays, under the name that the run gave them. With none it is named
/// after the file, or after its folder if the file is best.gen. All other creatures stay as they are.
[[nodiscard]] std::vector<Input> keep_winners(std::vector<Input> inputs);

/// Of the creatures of one file or run, the one that runs for it: a run's champion, or the fittest, or the first.
/// The file gives it a name, if it has none.
[[nodiscard]] Input winner_of(std::vector<Input> inputs);

/// Its own, or else the name of its file, which then tells whose it is.
[[nodiscard]] std::string author_in_race(const Input& runner);

}  // namespace phasmid
