#pragma once

#include "engine/search/population_search.h"

namespace phasmid {

/// A generational genetic algorithm with tournament selection and elites. It maximises one number, and does nothing
/// to keep its population varied, so a run tends to commit early to one body plan.
///
/// The first generation is the starting genotypes and mutants of them. Each later one is the elites of the last,
/// which are not measured again, and children that fill it up.
class GeneticAlgorithm final : public PopulationSearch {
public:
    using PopulationSearch::PopulationSearch;

    void tell(std::span<const Individual> children, Rng rng) override;

private:
    [[nodiscard]] std::size_t batch_size() const override { return settings().population - elite_count(); }
    [[nodiscard]] int elite_count() const;
};

}  // namespace phasmid
