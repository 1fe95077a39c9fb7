#pragma once

#include "engine/trial/errands.h"

namespace phasmid {

/// One whole life. All that it is given must outlast it. `watch` is called as it wakes, and after each scored step.
[[nodiscard]] std::unique_ptr<Errand> one_life(const Model& model, const SimulationSettings& settings,
                                               std::uint64_t seed, int repeat, const std::stop_token& stop,
                                               std::function<void(const Trial&)> at_end,
                                               std::function<void(const Trial&)> watch = {});
/// The same for any trial, which `begin` makes when its turn comes.
[[nodiscard]] std::unique_ptr<Errand> one_life(std::function<std::unique_ptr<Trial>()> begin,
                                               std::function<void(const Trial&)> at_end,
                                               std::function<void(const Trial&)> watch = {});

}  // namespace phasmid
