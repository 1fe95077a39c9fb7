// Whom a child must beat to be of any use, so that a hopeless trial can be cut short.
#pragma once

#include <span>
#include <vector>

namespace phasmid {

/// Creatures whose features have the same whole parts have the same build.
[[nodiscard]] bool is_same_build(std::span<const double> features, std::span<const double> others);

struct Rivals {
    struct Rival {
        std::vector<double> features;
        std::vector<double> splits;  ///< As `Individual::splits`.

        bool operator==(const Rival&) const = default;
    };

    std::vector<Rival> holders;  ///< One for each build that is held.
    std::vector<double> entry;   ///< The splits that any other build must beat; empty if all are welcome.

    [[nodiscard]] std::span<const double> pace_for(std::span<const double> features) const;
    bool operator==(const Rivals&) const = default;
};

}  // namespace phasmid
