// A body seen as a tree that grows from its first part.
#pragma once

#include <vector>

#include "genotype/model.h"

namespace phasmid {

struct Skeleton {
    /// Of a body with at least one part.
    explicit Skeleton(const Model& model);

    /// By part: whether it is `part`, or hangs from it.
    [[nodiscard]] std::vector<bool> limb_from(int part) const;
    /// The one of its two parts that hangs from it; -1 if it only closes a loop.
    [[nodiscard]] int end_of(int joint) const;

    std::vector<int> order;    ///< The parts, each after its parent.
    std::vector<int> parents;  ///< By part; -1 for the first.
    std::vector<int> stems;    ///< By part: the joint to its parent.
};

}  // namespace phasmid
