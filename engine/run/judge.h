// A fitness that comes from outside, in place of the formula's.
#pragma once

#include <functional>

#include "engine/score/child.h"

namespace phasmid {

/// Each child's fitness: a number for each formula of `fitness.maximize`, or none at all.
using Judge = std::function<Result<std::vector<std::vector<double>>>(std::span<const ScoredChild* const>)>;

/// Shows the judge those that are scored, in order, and gives them its fitness.
[[nodiscard]] Status judge_all(std::span<ScoredChild> children, const Judge& judge);

}  // namespace phasmid
