// All the lives of one creature: each repeat, in each world.
#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "engine/trial/errands.h"

namespace phasmid {

/// The first life is also marked part of the way through, at these shares of `trial.duration`.
inline constexpr auto early_marks = std::to_array({0.125, 0.25, 0.5});

/// How things stood at each early mark, and then the result of each life.
using Marks = std::vector<TrialResult>;

/// Given the marks so far, whether it is worth going on.
using GoOn = std::function<bool(std::span<const TrialResult>)>;

/// How many there are if nothing stops them.
[[nodiscard]] std::size_t count_marks(std::span<const SimulationSettings> worlds);

struct Lives {
    const Model* model = nullptr;  ///< These two must last until `done` is gone.
    std::span<const SimulationSettings> worlds;
    std::uint64_t seed = 0;
    GoOn go_on;            ///< Without one, they need not wait for each other.
    std::stop_token stop;  ///< After a request the marks mean nothing.
    /// The marks end with a life that is not scored, or where `go_on` said so.
    std::function<void(Marks)> done;
};

void plan_lives(Lives lives, Errands& errands);

/// The whole lives among the marks or, if there is none, the part of one.
[[nodiscard]] std::span<const TrialResult> lives_in(std::span<const TrialResult> marks);

}  // namespace phasmid
