// A plan as text.
#pragma once

#include "genotype/segments/plan.h"

namespace phasmid::segments {

/// From the offset `start` on. That its terms name nodes is left for `grow` to check.
[[nodiscard]] Result<Plan> read_plan(std::string_view text, std::size_t start);

/// With its prefix, and without the numbers that have their defaults.
[[nodiscard]] std::string write_plan(const Plan& plan);

}  // namespace phasmid::segments
