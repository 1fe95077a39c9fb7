// CMA-ES with a diagonal covariance (Ros and Hansen, 2008), on the numbers of one genotype.
//
// Each batch is drawn around a mean, which then moves to a weighted mean of the better half. Only ranks within a batch
// count, so it needs no old scores, and noise averages out. It learns a step for each number, but not how they depend
// on each other: with a hundred numbers, that would take more evaluations than a run has.
#pragma once

#include "engine/search/search.h"
#include "genotype/variation/variation.h"

namespace phasmid {

class Tuner {
public:
    static constexpr int least_batch = 4;

    /// Absent if the genotype has no numbers. `step` is the first deviation, as a share of each number's scale.
    [[nodiscard]] static std::optional<Tuner> start(Individual pattern, const VariationSettings& variation, double step,
                                                    Rng rng);
    /// Absent if `state` is not that of a tuner of this genotype.
    [[nodiscard]] static std::optional<Tuner> restore(Individual pattern, const VariationSettings& variation,
                                                      std::span<const double> state);
    [[nodiscard]] std::vector<double> state() const;

    /// The first is the mean itself.
    [[nodiscard]] std::vector<Recipe> ask(int count) const;
    void tell(std::span<const Individual> children);

    /// The genotype whose numbers it replaces.
    [[nodiscard]] const Individual& pattern() const { return pattern_; }
    [[nodiscard]] int batches() const { return batches_; }
    /// The root of the mean variance, in scales.
    [[nodiscard]] double spread() const;

private:
    /// All but the mean are in units of the number's scale.
    struct Axis {
        Number mean;
        double variance = 1;
        double step_path = 0;
        double variance_path = 0;
    };

    /// Standard normal, one for each axis.
    [[nodiscard]] std::vector<double> draw(std::size_t child) const;

    Individual pattern_;
    std::vector<Axis> axes_;
    int seed_ = 0;
    int batches_ = 0;
    double step_ = 0;
};

}  // namespace phasmid
