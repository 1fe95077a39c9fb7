#pragma once

#include "engine/search/search.h"

namespace phasmid {

/// A generational genetic algorithm with tournament selection and elites. It maximises one number, and does nothing
/// to keep its population varied, so a run tends to commit early to one body plan.
///
/// The first generation is the starting genotypes and mutants of them. Each later one is the elites of the last,
/// which are not measured again, and children that fill it up.
class GeneticAlgorithm final : public Search {
public:
    GeneticAlgorithm(const SearchSettings& settings, std::vector<std::string> starts);

    [[nodiscard]] std::vector<Recipe> ask(Rng rng) const override;
    void tell(std::span<const Individual> children) override;
    [[nodiscard]] std::span<const Individual> members() const override { return population_; }
    void restore(std::vector<Individual> members) override { population_ = std::move(members); }

private:
    [[nodiscard]] std::vector<Recipe> found(Rng& rng) const;
    [[nodiscard]] const Individual& select(Rng& rng) const;
    [[nodiscard]] int elite_count() const;

    SearchSettings settings_;
    std::vector<std::string> starts_;
    std::vector<Individual> population_;  ///< Best first, and only those with a fitness.
};

}  // namespace phasmid
