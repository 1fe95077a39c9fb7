// Bodies that touch, directly or through others. Solving one such group at a time keeps it in the processor's cache.
#pragma once

#include <span>
#include <vector>

#include "base/disjoint_sets.h"

class btPersistentManifold;

namespace phasmid {

/// It keeps its memory from one physics step to the next.
class Islands {
public:
    struct Island {
        std::vector<int> bodies;
        std::vector<btPersistentManifold*> manifolds;  ///< In the order in which they were joined.
    };

    /// Every body is alone again.
    void reset(int body_count);
    void join(int first, int second, btPersistentManifold* manifold);
    [[nodiscard]] std::span<const Island> find();

private:
    DisjointSets sets_{0};
    std::vector<std::pair<int, btPersistentManifold*>> joins_;  ///< Each with one of its bodies.
    std::vector<int> island_of_;
    std::vector<Island> islands_;
};

}  // namespace phasmid
