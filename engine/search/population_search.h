// What the searches that remember only a population have in common.
#pragma once

#include "engine/search/search.h"

namespace phasmid {

/// Among equals the shorter genotype wins, which keeps genes that do nothing from piling up. Both need a fitness.
[[nodiscard]] bool is_fitter(const Individual& a, const Individual& b);

/// How many a search that keeps few members draws, to choose those from.
inline constexpr std::size_t random_founders = 400;

/// The starting genotypes, and then mutants of them up to `count`. With none, all are random founders.
[[nodiscard]] std::vector<Recipe> found_population(std::span<const std::string> starts, std::size_t count, Rng& rng);

class PopulationSearch : public Search {
public:
    PopulationSearch(SearchSettings settings, std::vector<std::string> starts)
        : settings_(std::move(settings)), starts_(std::move(starts)) {}

    [[nodiscard]] std::vector<Recipe> ask(Rng rng) const final;
    void renew(std::span<const Individual> survivors, Rng rng) override;
    [[nodiscard]] SearchMemory memory() const override { return {population_}; }
    [[nodiscard]] bool restore(SearchMemory memory) override;

protected:
    [[nodiscard]] virtual std::size_t batch_size() const = 0;
    /// By default, the first in the population of `search.tournament` random ones.
    [[nodiscard]] virtual const Individual& select(Rng& rng) const {
        return hold_tournament(settings_.tournament, rng);
    }
    [[nodiscard]] virtual Recipe plan_child(Rng& rng) const;

    [[nodiscard]] const Individual& hold_tournament(int size, Rng& rng) const;
    /// Appends those that have a fitness.
    void add_members(std::span<const Individual> children);

    [[nodiscard]] const SearchSettings& settings() const { return settings_; }
    /// Best first, between batches.
    [[nodiscard]] const std::vector<Individual>& population() const { return population_; }
    [[nodiscard]] std::vector<Individual>& population() { return population_; }

private:
    SearchSettings settings_;
    std::vector<std::string> starts_;
    std::vector<Individual> population_;
};

}  // namespace phasmid
