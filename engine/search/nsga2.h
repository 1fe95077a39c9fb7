#pragma once

#include "engine/search/search.h"

namespace phasmid {

/// At least as good in every objective, and better in one.
[[nodiscard]] bool dominates(const Individual& a, const Individual& b);

/// By front, and on each by how much room they have. One whose objectives equal an earlier one's goes last.
[[nodiscard]] std::vector<Individual> in_pareto_order(std::vector<Individual> all);

}  // namespace phasmid
