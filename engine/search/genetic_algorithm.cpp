#include "engine/search/genetic_algorithm.h"

#include <algorithm>

namespace phasmid {
namespace {

/// The mean number of further mutations in the first generation, which should be varied.
constexpr double founding_mutations = 4;

}  // namespace

GeneticAlgorithm::GeneticAlgorithm(const SearchSettings& settings, std::vector<std::string> starts)
    : settings_(settings), starts_(std::move(starts)) {}

std::vector<Recipe> GeneticAlgorithm::ask(Rng rng) const {
    if (population_.empty()) return found(rng);
    std::vector<Recipe> batch(settings_.population - elite_count());
    for (Recipe& recipe : batch) {
        recipe.parent = select(rng);
        if (rng.chance(settings_.crossover)) recipe.mate = select(rng);
        recipe.mutations = (recipe.mate ? 0 : 1) + rng.poisson(settings_.extra_mutations);
    }
    return batch;
}

void GeneticAlgorithm::tell(std::span<const Individual> children) {
    population_.resize(elite_count());
    std::ranges::copy_if(children, std::back_inserter(population_),
                         [](const Individual& child) { return child.fitness.has_value(); });
    // Among equals the shorter genotype wins, which keeps genes that do nothing from piling up.
    std::ranges::sort(population_, {}, [](const Individual& individual) {
        return std::tuple{-*individual.fitness, individual.genotype.size(), individual.id};
    });
}

std::vector<Recipe> GeneticAlgorithm::found(Rng& rng) const {
    std::vector<Recipe> batch(std::max<std::size_t>(settings_.population, starts_.size()));
    for (std::size_t i = 0; i < batch.size(); ++i) {
        batch[i].parent.genotype = starts_[i % starts_.size()];
        batch[i].mutations = i < starts_.size() ? 0 : 1 + rng.poisson(founding_mutations);
    }
    return batch;
}

const Individual& GeneticAlgorithm::select(Rng& rng) const {
    int best = rng.below(population_.size());
    for (int i = 1; i < settings_.tournament; ++i) best = std::min(best, rng.below(population_.size()));
    return population_[best];
}

int GeneticAlgorithm::elite_count() const {
    return std::min({settings_.elites, settings_.population - 1, static_cast<int>(population_.size())});
}

}  // namespace phasmid
