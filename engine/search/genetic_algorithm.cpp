#include "engine/search/genetic_algorithm.h"

#include <algorithm>

namespace phasmid {

void GeneticAlgorithm::tell(std::span<const Individual> children, Rng /*rng*/) {
    population().resize(elite_count());
    add_members(children);
    std::ranges::sort(population(), is_fitter);
}

int GeneticAlgorithm::elite_count() const {
    return std::min({settings().elites, settings().population - 1, static_cast<int>(population().size())});
}

}  // namespace phasmid
