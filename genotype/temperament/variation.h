// Mutation and crossover of temperaments, and how far apart two are.
#pragma once

#include "base/random.h"
#include "neuro/temperament/genes.h"

namespace phasmid {

/// At a `rate` of 1, each number changes with a chance of 0.1, and the list of behaviours with one of 0.05.
[[nodiscard]] TemperamentGenes mutate_temperament(const TemperamentGenes& parent, double rate, Rng& rng);

/// Each gene, and each place in the list of behaviours, comes from either parent.
[[nodiscard]] TemperamentGenes cross_temperaments(const TemperamentGenes& a, const TemperamentGenes& b, Rng& rng);

/// From 0 for equal genes to 1.
[[nodiscard]] double temperament_distance(const TemperamentGenes& a, const TemperamentGenes& b);

}  // namespace phasmid
