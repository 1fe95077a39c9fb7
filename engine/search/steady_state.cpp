#include "engine/search/steady_state.h"

#include <algorithm>
#include <cmath>

namespace phasmid {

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

}  // namespace phasmid
