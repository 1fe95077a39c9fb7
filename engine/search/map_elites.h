#pragma once

#include "engine/search/population_search.h"

namespace phasmid {

/// From 0 along each axis. A feature beyond an end of its axis is in the last cell there.
[[nodiscard]] std::vector<int> cell_of(const Individual& individual, const MapSettings& map);

/// MAP-Elites (Mouret and Clune, 2015): the best creature in each cell of a grid of features. A parent wins a
/// tournament among the elites, which biases the search towards quality; a tournament of 1 is the original.
class MapElites final : public PopulationSearch {
public:
    using PopulationSearch::PopulationSearch;

    void tell(std::span<const Individual> children, Rng rng) override;

private:
    [[nodiscard]] std::size_t batch_size() const override { return settings().batch; }
};

}  // namespace phasmid
