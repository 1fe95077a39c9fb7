// Steps the nodes of one law, as many at once as the instructions hold.
#pragma once

#include <array>

#include "base/instructions.h"
#include "neuro/node_class.h"

namespace phasmid {

/// As many nodes of one law as the widest instructions hold. What is not used is 0.
struct alignas(64) NodeGroup {
    static constexpr int size = width_of<double>(Instructions::avx512);
    using Numbers = std::array<double, size>;

    Numbers stimulation{};
    Numbers output{};
    Numbers cap{};
    std::array<Numbers, 2> state{};
    std::array<Numbers, 4> parameters{};
};

/// Gives each of the first `nodes` of these groups its next output, and leaves its stimulation as it is with no inputs.
template <Instructions With>
void step_nodes(Law law, NodeGroup* groups, int nodes);

}  // namespace phasmid
