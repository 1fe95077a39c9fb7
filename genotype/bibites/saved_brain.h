// The brain in a .bb8 file of The Bibites, versions 0.4 to 0.6, as the game saved it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.h"
#include "neuro/node_class.h"

namespace phasmid {

struct SavedBrain {
    struct Cell {
        const NodeClass* type = nullptr;  ///< `Input`, or one of the game's 13 types.
        std::string name;
        double bias = 0;
        double value = 0;        ///< Its output at the moment of saving.
        double last_output = 0;  ///< The same, except that a 0.6 input has its value of the step before here.
    };
    struct Synapse {
        int source = 0;
        int target = 0;
        double weight = 0;
        bool is_enabled = true;
    };

    std::vector<Cell> nodes;
    std::vector<Synapse> synapses;  ///< In the file's order, which decides the order of updates.
    bool has_biases = false;        ///< It is from 0.6.
    std::vector<Diagnostic> warnings;
};

/// Reads decoded text. Spans point at the item in it.
[[nodiscard]] Result<SavedBrain> read_saved_brain(std::string_view json);

}  // namespace phasmid
