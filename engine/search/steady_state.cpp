#include <algorithm>
#include <cmath>

#include "engine/search/algorithms.h"
#include "engine/search/population_search.h"

namespace phasmid {
namespace {

/// The steady-state scheme of Framsticks' standard experiment: each child joins the pool, and once that is over its
/// size one member goes. It keeps no elite, so with random removal the best can be lost.
///
/// Framsticks makes one child at a time. Here the parents of a whole batch are chosen at once, so that it can be
/// measured in parallel; a batch of 1 is the original.
class SteadyState final : public PopulationSearch {
public:
    using PopulationSearch::PopulationSearch;

    void tell(std::span<const Individual> children, Rng rng) override;

private:
    [[nodiscard]] std::size_t batch_size() const override { return settings().batch; }
    [[nodiscard]] const Individual& select(Rng& rng) const override;
    [[nodiscard]] Recipe plan_child(Rng& rng) const override;

    /// Each member has a chance in proportion to how far its fitness is from `origin`.
    [[nodiscard]] int spin_roulette(double origin, Rng& rng) const;
    [[nodiscard]] int choose_victim(Rng& rng) const;
};

void SteadyState::tell(std::span<const Individual> children, Rng rng) {
    std::vector<Individual>& pool = population();
    for (const Individual& child : children) {
        if (!child.fitness) continue;
        pool.insert(std::ranges::upper_bound(pool, child, is_fitter), child);
        if (std::ssize(pool) > settings().population) pool.erase(pool.begin() + choose_victim(rng));
    }
}

const Individual& SteadyState::select(Rng& rng) const {
    if (settings().selection == SearchSettings::Selection::tournament) return PopulationSearch::select(rng);
    return population()[spin_roulette(std::min(0.0, *population().back().fitness), rng)];
}

Recipe SteadyState::plan_child(Rng& rng) const {
    return rng.chance(settings().copies) ? Recipe{.parent = select(rng)} : PopulationSearch::plan_child(rng);
}

int SteadyState::spin_roulette(double origin, Rng& rng) const {
    std::vector<double> weights;
    for (const Individual& member : population()) weights.push_back(std::abs(*member.fitness - origin));
    const int chosen = rng.weighted(weights);
    return chosen >= 0 ? chosen : rng.below(weights.size());
}

int SteadyState::choose_victim(Rng& rng) const {
    switch (settings().removal) {
        case SearchSettings::Removal::random:
            return rng.below(population().size());
        case SearchSettings::Removal::roulette:
            return spin_roulette(*population().front().fitness, rng);
        case SearchSettings::Removal::worst:
            break;
    }
    return static_cast<int>(population().size()) - 1;
}

}  // namespace

Algorithm steady_state_algorithm() {
    return {.name = "steady",
            .keys = {"population", "batch", "tournament", "extra_mutations", "selection", "removal", "copies"},
            .make = construct_search<SteadyState>};
}

}  // namespace phasmid
