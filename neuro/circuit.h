// A network as plain data, before it is compiled or analysed.
#pragma once

#include <vector>

#include "neuro/node_class.h"

namespace phasmid {

struct Circuit {
    struct Unit {
        const NodeClass* type = nullptr;  ///< Null for an inert node, whose output stays 0.
        Parameters parameters{};
        Texts texts;
    };
    struct Synapse {
        int target = 0;
        int source = 0;
        double weight = 1;
    };

    std::vector<Unit> units;
    std::vector<Synapse> synapses;  ///< A node adds up its inputs in this order.
    double cap = 100;               ///< Limits the size of the Bibites classes' outputs.

    [[nodiscard]] double cap_of(const NodeClass& type) const {
        return type.family == Family::bibites ? cap : unbounded;
    }
};

/// For each node, whether it is a muscle or its signal can reach one.
[[nodiscard]] std::vector<bool> find_working(const Circuit& circuit);

}  // namespace phasmid
