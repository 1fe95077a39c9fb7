// One of the separate populations of `adaptive`.
#pragma once

#include <array>
#include <string_view>

#include "engine/search/search.h"

namespace phasmid {

/// The measures that its creatures must have as their `features`.
inline constexpr auto island_features = std::to_array<std::string_view>({"length", "height", "span"});

/// It keeps the best creature of each build, and the best few builds. So a changed body competes at first only with
/// its like, and has time to retune its brain.
struct Island {
    std::vector<Individual> members;  ///< Best first.
    std::int64_t age = 0;             ///< In children.
    std::int64_t stall = 0;           ///< Children since its best last gained 1%.
    double mark = 0;                  ///< Its best then.

    void receive(const Individual& child);

    /// Each is less likely than the one before it by the same factor. The island must have a member.
    [[nodiscard]] const Individual& pick_parent(Rng& rng) const;

    /// What a child must beat to be likely to breed; empty while there is room for any.
    [[nodiscard]] std::vector<double> pace() const;
};

}  // namespace phasmid
