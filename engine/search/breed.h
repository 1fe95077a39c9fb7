#pragma once

#include "engine/search/search.h"
#include "genotype/variation/variation.h"

namespace phasmid {

/// Follows a recipe. A starting genotype that is left as it is has the operator "start".
[[nodiscard]] Result<Offspring> breed(const Recipe& recipe, VariationSettings settings, Rng rng,
                                      Format founders = Format::segments);

}  // namespace phasmid
