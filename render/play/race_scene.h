// How a race looks: its track, the runners' dust and footprints, and the podium.
#pragma once

#include "render/play/race.h"

namespace phasmid {

/// Every runner at this step, with all that. At the last step the first three stand on the podium.
void add_race(Scene& scene, const Race& race, std::span<const Replay> replays, double step, const Overlays& overlays);

/// Where the runner of this lane is shown.
[[nodiscard]] Placement placement_in(const Race& race, const Replay& replay, int lane, double step);

/// Between the marks on the track, in m.
[[nodiscard]] double mark_spacing(const Race& race);

}  // namespace phasmid
