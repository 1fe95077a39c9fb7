#include <algorithm>

#include "engine/search/algorithms.h"
#include "engine/search/population_search.h"

namespace phasmid {
namespace {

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

void GeneticAlgorithm::tell(std::span<const Individual> children, Rng /*rng*/) {
    population().resize(elite_count());
    add_members(children);
    std::ranges::sort(population(), is_fitter);
}

int GeneticAlgorithm::elite_count() const {
    return std::min({settings().elites, settings().population - 1, static_cast<int>(population().size())});
}

}  // namespace

Algorithm genetic_algorithm() {
    return {.name = "ga",
            .keys = {"population", "tournament", "extra_mutations", "elites"},
            .make = construct_search<GeneticAlgorithm>};
}

}  // namespace phasmid
