#pragma once

#include "engine/search/population_search.h"

namespace phasmid {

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

}  // namespace phasmid
