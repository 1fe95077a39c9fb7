// Mutation and crossover of minds. Every result can be built.
#pragma once

#include "base/random.h"
#include "neuro/mind/genes.h"

namespace phasmid {

/// At a `rate` of 1, as in Creatures, each byte of a gene has 1 chance in 1,601 of a flipped bit, mostly a low one.
/// Each gene has that chance of being duplicated, and of being cut. A gene's flags can forbid any of the three.
[[nodiscard]] MindGenome mutate_mind(const MindGenome& genome, double rate, Rng& rng);

/// Whole genes, in runs from one parent and then the other.
[[nodiscard]] MindGenome cross_minds(const MindGenome& a, const MindGenome& b, Rng& rng);

/// The share of genes that differ or that only one of them has, from 0 to 1.
[[nodiscard]] double mind_distance(const MindGenome& a, const MindGenome& b);

}  // namespace phasmid
