#pragma once

#include "engine/search/island.h"

namespace phasmid {

/// Phasmid's own search, for one objective.
///
/// A line of descent soon commits to one body plan, whose top speed it then cannot pass. So several islands start
/// apart and race: at fixed intervals the worst drops out, and its share of each batch goes to the rest. When the last
/// has stalled for long, a new race begins.
class Adaptive final : public Search {
public:
    Adaptive(SearchSettings settings, std::vector<std::string> starts);

    [[nodiscard]] std::vector<Recipe> ask(Rng rng) const override;
    void tell(std::span<const Individual> children, Rng rng) override;
    [[nodiscard]] SearchMemory memory() const override;
    [[nodiscard]] bool restore(SearchMemory memory) override;

private:
    /// Islands take turns at the children of a race.
    [[nodiscard]] std::size_t island_of(std::size_t child) const { return (race_age_ + child) % islands_.size(); }
    [[nodiscard]] Recipe plan_founder(std::size_t child, Rng& rng) const;
    [[nodiscard]] Recipe plan_child(const Island& island, Rng& rng) const;
    void drop_stragglers();
    void begin_race();

    SearchSettings settings_;
    std::vector<std::string> starts_;
    std::vector<Island> islands_;
    std::int64_t race_age_ = 0;           ///< In children.
    std::optional<Individual> champion_;  ///< Of the earlier races.
};

}  // namespace phasmid
