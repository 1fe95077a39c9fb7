// Mutations that add and remove neurons and synapses. Each returns false if it found nothing to work on.
//
// They keep one pattern: receptors and clocks feed hidden nodes, and only those feed muscles.
#pragma once

#include "genotype/variation/genome.h"

namespace phasmid {

bool add_connection(Genome& genome, Dice& dice);
bool remove_connection(Genome& genome, Dice& dice);
bool split_connection(Genome& genome, Dice& dice);
bool retype_node(Genome& genome, Dice& dice);
bool remove_node(Genome& genome, Dice& dice);
bool add_receptor(Genome& genome, Dice& dice);
bool add_muscle(Genome& genome, Dice& dice);
bool remove_muscle(Genome& genome, Dice& dice);

/// Gives the stick a muscle that moves from birth: a clock feeds a hidden node, which feeds the muscle. Rhythm is
/// hard to find one mutation at a time, because no piece of it pays until all are there.
bool add_driven_muscle(Genome& genome, int stick, Dice& dice);

}  // namespace phasmid
