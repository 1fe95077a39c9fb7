#pragma once

#include "engine/search/search.h"

namespace phasmid {

/// At least as good in every objective, and better in one.
[[nodiscard]] bool dominates(const Individual& a, const Individual& b);

}  // namespace phasmid
