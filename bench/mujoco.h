// The same creature in MuJoCo, for comparison.
#pragma once

#include "bench/tally.h"

namespace phasmid {

/// Whether this build has MuJoCo.
[[nodiscard]] bool has_mujoco();

/// Lives the trial in MuJoCo, with the muscles given the commands that the creature's brain gave in Phasmid. Only
/// MuJoCo's steps are timed: not its compiler, and no brain.
void run_in_mujoco(const Model& model, const SimulationSettings& settings, Tally& tally);

}  // namespace phasmid
