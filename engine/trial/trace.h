// A creature's first life, step by step, for whoever records it.
#pragma once

#include <functional>
#include <string>

#include "engine/trial/trial.h"

namespace phasmid {

/// Calls `record` once it has settled, as step 0, and again after each step up to `last_step`, or by default to
/// the end of the trial. Returns why it ended early, as a sentence; empty if it did not.
std::string trace_life(const Model& model, const SimulationSettings& settings, std::uint64_t seed,
                       std::optional<int> last_step, const std::function<void(int step, const Trial&)>& record);

}  // namespace phasmid
