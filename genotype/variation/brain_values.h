// Mutations that change a number in a brain and leave its wiring alone. Each returns false if it found none.
#pragma once

#include "genotype/variation/genome.h"

namespace phasmid {

bool change_weight(Genome& genome, Dice& dice);
bool flip_weight(Genome& genome, Dice& dice);
bool change_bias(Genome& genome, Dice& dice);

/// Of a class that is not from The Bibites. Clocks with the same tempo change it together, so they stay in step.
bool change_parameter(Genome& genome, Dice& dice);

/// Rounded, and within what a genotype can hold.
[[nodiscard]] double tidy_weight(double weight);

}  // namespace phasmid
