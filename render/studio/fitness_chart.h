#pragma once

#include "render/studio/state/evolving/run_watch.h"

namespace phasmid {

/// Best and mean fitness against evaluations, with a dot on the champion that is on stage.
void draw_fitness_chart(const RunView& run, std::size_t champion, float height);

}  // namespace phasmid
