#include <algorithm>
#include <cmath>

#include "engine/search/algorithms.h"
#include "engine/search/nsga2.h"
#include "engine/search/population_search.h"

namespace phasmid {
namespace {

/// The share of the children that are remembered, whatever they are like.
constexpr double archived_share = 0.03;

/// One over each trait's deviation; 0 if all have the same.
std::vector<double> trait_weights(std::span<const Individual> all) {
    std::vector<double> weights;
    const auto count = static_cast<double>(all.size());
    for (std::size_t trait = 0; trait < all.front().features.size(); ++trait) {
        double mean = 0;
        double variance = 0;
        for (const Individual& one : all) mean += one.features[trait] / count;
        for (const Individual& one : all)
            variance += (one.features[trait] - mean) * (one.features[trait] - mean) / count;
        weights.push_back(variance > 1e-24 ? 1 / std::sqrt(variance) : 0);
    }
    return weights;
}

/// Its mean distance from its nearest neighbours, and how many of those it beats.
std::vector<double> standing_of(const Individual& one, std::span<const Individual> all, std::span<const double> weights,
                                std::size_t neighbours) {
    std::vector<std::pair<double, double>> others;  // Distance and fitness.
    for (const Individual& other : all) {
        double squares = 0;
        for (std::size_t trait = 0; trait < weights.size(); ++trait) {
            const double gap = weights[trait] * (one.features[trait] - other.features[trait]);
            squares += gap * gap;
        }
        if (other.id != one.id) others.emplace_back(std::sqrt(squares), *other.fitness);
    }
    neighbours = std::min(neighbours, others.size());
    std::ranges::partial_sort(others, others.begin() + neighbours);
    std::vector<double> standing{0, 0};
    for (const auto& [distance, fitness] : std::span{others}.first(neighbours)) {
        standing[0] += distance / static_cast<double>(neighbours);
        standing[1] += fitness < *one.fitness ? 1 : 0;
    }
    return standing;
}

/// Novelty search with local competition (Lehman and Stanley, 2011). A creature survives by being unlike the others,
/// or by beating those that are like it, and NSGA-II weighs the two. So it finds many kinds, and polishes none for
/// long. The fittest always survives. A generation takes time with the square of the population.
class Novelty final : public PopulationSearch {
public:
    using PopulationSearch::PopulationSearch;

    void tell(std::span<const Individual> children, Rng rng) override;
    [[nodiscard]] std::vector<Individual> survivors() const override { return population(); }
    [[nodiscard]] SearchMemory memory() const override;
    [[nodiscard]] bool restore(SearchMemory memory) override;

    /// The archive's scores are of the old round.
    void renew(std::span<const Individual> survivors, Rng rng) override {
        archive_.clear();
        PopulationSearch::renew(survivors, rng);
    }

private:
    [[nodiscard]] std::size_t batch_size() const override { return settings().population; }
    [[nodiscard]] const Individual& select(Rng& rng) const override { return hold_tournament(2, rng); }

    std::vector<Individual> archive_;  ///< Oldest first.
};

void Novelty::tell(std::span<const Individual> children, Rng rng) {
    std::vector<Individual>& members = population();
    add_members(children);
    std::erase_if(members, [](const Individual& one) { return one.features.empty(); });
    if (members.empty()) return;
    std::ranges::sort(members, is_fitter);
    const std::int64_t fittest = members.front().id;

    std::vector<Individual> all = members;
    std::ranges::copy_if(archive_, std::back_inserter(all), [&](const Individual& one) {
        return std::ranges::count(members, one.id, &Individual::id) == 0;
    });
    const std::vector<double> weights = trait_weights(all);
    for (Individual& one : members) one.objectives = standing_of(one, all, weights, settings().novelty.neighbours);
    members = in_pareto_order(std::move(members));
    std::ranges::stable_partition(members, [&](const Individual& one) { return one.id == fittest; });
    members.resize(std::min<std::size_t>(members.size(), settings().population));
    for (Individual& one : members) one.objectives.clear();

    for (const Individual& child : children) {
        if (!child.features.empty() && rng.chance(archived_share)) archive_.push_back(child);
    }
    archive_.erase(archive_.begin(),
                   archive_.end() - std::min<std::ptrdiff_t>(std::ssize(archive_), settings().novelty.archive));
}

SearchMemory Novelty::memory() const {
    SearchMemory memory{population(), {static_cast<double>(population().size())}};
    memory.members.insert(memory.members.end(), archive_.begin(), archive_.end());
    return memory;
}

bool Novelty::restore(SearchMemory memory) {
    const auto is_whole = [&](const Individual& one) {
        return one.fitness && !one.features.empty() && one.features.size() == memory.members.front().features.size();
    };
    if (memory.numbers.size() != 1 || memory.numbers[0] < 0 ||
        memory.numbers[0] > static_cast<double>(memory.members.size()) ||
        !std::ranges::all_of(memory.members, is_whole))
        return false;
    const auto boundary = memory.members.begin() + static_cast<std::ptrdiff_t>(memory.numbers[0]);
    archive_.assign(boundary, memory.members.end());
    population().assign(memory.members.begin(), boundary);
    return true;
}

}  // namespace

Algorithm novelty_algorithm() {
    return {.name = "novelty",
            .keys = {"population", "extra_mutations", "novelty"},
            .needs = [](const SearchSettings& settings) { return SearchNeeds{.features = settings.novelty.traits}; },
            .make = construct_search<Novelty>};
}

}  // namespace phasmid
