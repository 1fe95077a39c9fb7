// All the lives of one creature: each repeat, in each world.
#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "engine/trial/trial.h"

namespace phasmid {

/// The first life is also marked part of the way through, at these shares of `trial.duration`.
inline constexpr auto early_marks = std::to_array({0.125, 0.25, 0.5});

/// How things stood at each early mark, and then the result of each life.
using Marks = std::vector<TrialResult>;

/// Given the marks so far, whether it is worth going on.
using GoOn = std::function<bool(std::span<const TrialResult>)>;

/// How many there are if nothing stops them.
[[nodiscard]] std::size_t count_marks(std::span<const SimulationSettings> worlds);

/// They stop after a life that is not scored, or where `go_on` says so. After a stop request they mean nothing.
[[nodiscard]] Marks run_lives(const Model& model, std::span<const SimulationSettings> worlds, std::uint64_t seed,
                              const GoOn& go_on = {}, const std::stop_token& stop = {});

/// The whole lives among the marks or, if there is none, the part of one.
[[nodiscard]] std::span<const TrialResult> lives_in(std::span<const TrialResult> marks);

}  // namespace phasmid
