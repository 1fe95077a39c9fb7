#pragma once

#include "engine/search/population_search.h"

namespace phasmid {

/// At least as good in every objective, and better in one.
[[nodiscard]] bool dominates(const Individual& a, const Individual& b);

/// NSGA-II (Deb, Pratap, Agarwal and Meyarivan, 2002), for several objectives. Parents and children compete together,
/// by Pareto front and then by how much room each has on its front. Sorting takes time with the square of the
/// population, and beyond three or four objectives almost everything is on the first front.
///
/// Unlike in the paper, one whose objectives equal another's goes last, as neutral mutations make many of those.
class Nsga2 final : public PopulationSearch {
public:
    using PopulationSearch::PopulationSearch;

    void tell(std::span<const Individual> children, Rng rng) override;
    [[nodiscard]] bool restore(SearchMemory memory) override;

private:
    [[nodiscard]] std::size_t batch_size() const override { return settings().population; }
    [[nodiscard]] const Individual& select(Rng& rng) const override { return hold_tournament(2, rng); }
};

}  // namespace phasmid
