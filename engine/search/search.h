// Search algorithms ask for a batch of children and are told how each did. They know nothing of physics.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/random.h"

namespace phasmid {

enum class Algorithm { ga };

/// The setting table describes each field for users.
struct SearchSettings {
    Algorithm algorithm = Algorithm::ga;
    int population = 200;
    std::int64_t evaluations = 50000;
    int tournament = 5;
    int elites = 2;
    double crossover = 0.15;
    double extra_mutations = 0.7;
};

struct Individual {
    std::int64_t id = 0;  ///< From 1, in order of birth.
    std::string genotype;
    std::optional<double> fitness;  ///< Higher is better. One with none must never be a parent.
};

/// How to make one child. Making it is left to the workers, where it runs in parallel.
struct Recipe {
    Individual parent;               ///< Its id is 0 if it is one of the starting genotypes.
    std::optional<Individual> mate;  ///< If there is one, crossover comes first.
    int mutations = 0;
};

class Search {
public:
    virtual ~Search() = default;

    /// The next batch. It depends only on `rng` and on what the search has been told.
    [[nodiscard]] virtual std::vector<Recipe> ask(Rng rng) const = 0;

    /// The children of the last batch, in its order.
    virtual void tell(std::span<const Individual> children) = 0;

    /// All that the search remembers: a new one that is given these goes on in the same way.
    [[nodiscard]] virtual std::span<const Individual> members() const = 0;
    virtual void restore(std::vector<Individual> members) = 0;
};

[[nodiscard]] std::unique_ptr<Search> make_search(const SearchSettings& settings, std::vector<std::string> starts);

}  // namespace phasmid
