// Stimulation-range analysis: what each node could ever receive and emit, by interval arithmetic.
#pragma once

#include <vector>

#include "neuro/circuit.h"

namespace phasmid {

struct NodeRange {
    Interval stimulation;  ///< The sum (for Mult, the product) of the weighted inputs, before the bias.
    Interval output;
};

/// The bounds are safe but not always tight, as inputs are taken to be independent. They describe a network that
/// is under way: a node's output at birth, which no input has shaped yet, can lie outside.
[[nodiscard]] std::vector<NodeRange> analyse_ranges(const Circuit& circuit);

}  // namespace phasmid
