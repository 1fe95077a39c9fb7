// The groups of bodies that pairs join, directly or through others.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "base/disjoint_sets.h"

namespace phasmid::block {

/// It keeps its memory from one use to the next.
class Islands {
public:
    /// Both lists ascend.
    struct Island {
        std::span<const int> bodies;
        std::span<const int> pairs;  ///< Indices into those that were given.
    };

    /// In the order of their first bodies. Good until the next call.
    [[nodiscard]] std::span<const Island> find(int body_count, std::span<const std::pair<int, int>> pairs);

private:
    DisjointSets sets_{0};
    std::vector<int> body_ends_;  ///< These two are by an island's first body: where its run of the next two ends.
    std::vector<int> pair_ends_;
    std::vector<int> bodies_;
    std::vector<int> pairs_;
    std::vector<Island> islands_;
};

}  // namespace phasmid::block
