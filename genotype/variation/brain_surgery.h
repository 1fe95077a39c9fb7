// Edits to a model that keep every remaining joint, neuron and connection pointing at the same things.
#pragma once

#include <vector>

#include "genotype/model.h"

namespace phasmid {

/// The new number of each part and joint, or -1 for one that is gone.
struct SiteMap {
    std::vector<int> parts;
    std::vector<int> joints;
};

/// Takes out those parts, their joints, and `joint` unless that is -1. The brain is left as it is.
SiteMap remove_parts(Model& body, const std::vector<bool>& doomed, int joint);

/// Returns its index.
int add_neuron(Brain& brain, Neuron neuron);
void connect(Brain& brain, int source, int target, double weight);
void remove_neurons(Brain& brain, const std::vector<bool>& doomed);

/// Removes nodes that nothing reads, and hidden ones of The Bibites' classes that lack an input, until none is
/// left. A synapse from a node to itself counts as neither.
void prune(Brain& brain);

/// Follows a change to the body. Receptors and muscles go with their part or joint; other neurons lose only their
/// place.
void follow_body(Brain& brain, const SiteMap& map);

/// Copies the donor's muscles on the mapped joints into `host`, with all that feeds them. A receptor whose own site is
/// not mapped moves to `spare_part` or `spare_joint`. Returns the index of the first copy.
int graft_neurons(Brain& host, Brain donor, const SiteMap& map, int spare_part, int spare_joint);

/// Makes the neurons from `first` on move their limb as the mirror image of the original, in step with it or
/// half a cycle later.
void mirror_neurons(Brain& brain, int first, bool alternate);

[[nodiscard]] bool is_clock(const Neuron& neuron);

/// Sets the clocks from `first` on to the tempo of the first clock before them, if there is one.
void match_tempo(Brain& brain, int first);

}  // namespace phasmid
