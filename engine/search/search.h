// Search algorithms ask for a batch of children and are told how each did. They know nothing of physics.
#pragma once

#include <compare>
#include <memory>
#include <span>

#include "base/random.h"
#include "engine/search/rivals.h"
#include "engine/search/settings.h"

namespace phasmid {

struct Individual {
    std::int64_t id = 0;  ///< From 1, in order of birth.
    std::string genotype;
    std::optional<double> fitness;   ///< Higher is better. One with none must never be a parent, and has no lists.
    std::string operators;           ///< What made it, such as "crossover+weight".
    std::vector<double> objectives;  ///< For a search that weighs several; `fitness` is the first.
    std::vector<double> features;    ///< Its place along each axis of a map.
    std::vector<double> splits;      ///< Its fitness at fixed marks of its evaluation, like a runner's split times.

    bool operator==(const Individual&) const = default;
};

/// The labels of a run's random streams.
enum RunStream : std::uint64_t { batch_stream = 101, child_stream, survival_stream, founder_stream, opponent_stream };

/// What a child is measured under. Only those of one round can be compared.
struct Round {
    std::int64_t stage = 0;  ///< 0 for the experiment's own settings, which come last.
    std::int64_t layout = 0;

    int population = 0;  ///< Whose turn it is, if two coevolve: 1 or 2.
    std::shared_ptr<const std::vector<Individual>>
        champions;  ///< Its opponents, with only their ids and genotypes. It may be null.

    [[nodiscard]] std::span<const Individual> opponents() const {
        return champions ? std::span{*champions} : std::span<const Individual>{};
    }
    /// From 0, for a list with an item for each population.
    [[nodiscard]] static std::size_t index_of(int population) { return population == 2 ? 1 : 0; }
    /// The same but for the opponents.
    [[nodiscard]] Round turn() const { return {stage, layout, population}; }

    std::strong_ordering operator<=>(const Round& other) const;
    bool operator==(const Round& other) const { return std::is_eq(*this <=> other); }
};

/// How to make one child. Making it is left to the workers, where it runs in parallel.
struct Recipe {
    Individual parent;               ///< Its id is 0 if it is a start. With no genotype, the child is a random founder.
    std::optional<Individual> mate;  ///< If there is one, crossover comes first.
    int mutations = 0;
    std::vector<double> emphasis;          ///< If not empty, a factor on the rate of each of `mutation_operators()`.
    std::shared_ptr<const Rivals> rivals;  ///< If there are any, the child is of no use unless it beats its own.
    double step = 1;                       ///< A factor on `mutation.step`.
    std::vector<double> numbers;           ///< If there are any, they replace the parent's, and nothing mutates.
    Round round;                           ///< The run fills it in.

    bool operator==(const Recipe&) const = default;
};

/// All that a search remembers between batches.
struct SearchMemory {
    std::vector<Individual> members;
    std::vector<double> numbers;
};

class Search {
public:
    virtual ~Search() = default;

    /// The next batch. It depends only on `rng` and on what the search has been told.
    [[nodiscard]] virtual std::vector<Recipe> ask(Rng rng) const = 0;

    /// The children of the last batch, in its order.
    virtual void tell(std::span<const Individual> children, Rng rng) = 0;

    /// Those that are to be measured again as a new round begins.
    [[nodiscard]] virtual std::vector<Individual> survivors() const { return memory().members; }
    /// In place of `tell`, with their new scores. It forgets all the old ones.
    virtual void renew(std::span<const Individual> survivors, Rng rng) = 0;

    [[nodiscard]] virtual SearchMemory memory() const = 0;
    /// A new search that is given another's memory goes on in the same way. Returns false if it cannot be one.
    [[nodiscard]] virtual bool restore(SearchMemory memory) = 0;
};

}  // namespace phasmid
