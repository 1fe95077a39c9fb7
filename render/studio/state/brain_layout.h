// Where each neuron goes in the picture of a brain.
#pragma once

#include <vector>

#include "genotype/model.h"

namespace phasmid {

struct BrainLayout {
    /// In cells, each of which has room for one neuron.
    struct Place {
        double column = 0;
        double row = 0;
        bool is_shown = true;  ///< Imported brains have dozens of inputs that nothing reads, and those take no room.
    };

    std::vector<Place> places;
    double columns = 0;
    double rows = 0;
};

/// Signals flow from left to right, except round loops. Groups that are not connected to each other are set like
/// words, in lines of `columns` cells.
[[nodiscard]] BrainLayout lay_out_brain(const Brain& brain, double columns);

}  // namespace phasmid
