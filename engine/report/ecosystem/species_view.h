// The species of an ecosystem, laid out for a chart on a page or in the studio.
#pragma once

#include <vector>

#include "engine/ecosystem/ecosystem.h"

namespace phasmid {

struct SpeciesBranch {
    SpeciesId id = 0;
    int parent_row = -1;  ///< Of its nearest ancestor among the rows.
    double fork = 0;      ///< When its line left that ancestor.
    double origin = 0;
    double end = 0;  ///< Its extinction, or now.
};

/// The `most` species that have had the most members, each after its ancestors and next to its relatives.
[[nodiscard]] std::vector<SpeciesBranch> species_tree(const Ecosystem& ecosystem, std::size_t most);

}  // namespace phasmid
