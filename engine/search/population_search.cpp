#include "engine/search/population_search.h"

#include <algorithm>
#include <tuple>

namespace phasmid {
namespace {

/// The mean number of further mutations in the first generation, which should be varied.
constexpr double founding_mutations = 4;

}  // namespace

bool is_fitter(const Individual& a, const Individual& b) {
    return std::tuple{-*a.fitness, a.genotype.size(), a.id} < std::tuple{-*b.fitness, b.genotype.size(), b.id};
}

std::vector<Recipe> found_population(std::span<const std::string> starts, std::size_t count, Rng& rng) {
    std::vector<Recipe> batch(std::max(count, starts.size()));
    for (std::size_t i = 0; i < batch.size() && !starts.empty(); ++i) {
        batch[i].parent.genotype = starts[i % starts.size()];
        batch[i].mutations = i < starts.size() ? 0 : 1 + rng.poisson(founding_mutations);
    }
    return batch;
}

std::vector<Recipe> PopulationSearch::ask(Rng rng) const {
    if (population_.empty()) return found_population(starts_, settings_.population, rng);
    std::vector<Recipe> batch(batch_size());
    for (Recipe& recipe : batch) recipe = plan_child(rng);
    return batch;
}

void PopulationSearch::renew(std::span<const Individual> survivors, Rng rng) {
    population_.clear();
    tell(survivors, rng);
}

bool PopulationSearch::restore(SearchMemory memory) {
    population_ = std::move(memory.members);
    return std::ranges::all_of(population_, [](const Individual& member) { return member.fitness.has_value(); });
}

Recipe PopulationSearch::plan_child(Rng& rng) const {
    Recipe recipe{.parent = select(rng)};
    if (rng.chance(settings_.crossover)) recipe.mate = select(rng);
    recipe.mutations = (recipe.mate ? 0 : 1) + rng.poisson(settings_.extra_mutations);
    return recipe;
}

const Individual& PopulationSearch::hold_tournament(int size, Rng& rng) const {
    int best = rng.below(population_.size());
    for (int i = 1; i < size; ++i) best = std::min(best, rng.below(population_.size()));
    return population_[best];
}

void PopulationSearch::add_members(std::span<const Individual> children) {
    std::ranges::copy_if(children, std::back_inserter(population_),
                         [](const Individual& child) { return child.fitness.has_value(); });
}

}  // namespace phasmid
