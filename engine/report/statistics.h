// The statistics of a report. They go by rank, as the results of evolution are seldom normally distributed.
#pragma once

#include <span>
#include <vector>

namespace phasmid {

/// Interpolated linearly, as NumPy and R do by default. Not finite for no values, or next to an infinite one.
struct Quartiles {
    double lower = 0;
    double median = 0;
    double upper = 0;
};

[[nodiscard]] Quartiles quartiles_of(std::vector<double> values);

struct RankTest {
    double u = 0;  ///< Pairs in which the first sample's value is higher; a tie counts half.
    double p = 1;  ///< Two-sided.
    bool is_exact = false;
    double superiority = 0.5;  ///< Vargha and Delaney's A: `u` as a share of all pairs.
};

/// The Mann-Whitney U test, chosen as SciPy's `mannwhitneyu` chooses: exact if there are no ties and a sample has at
/// most 8 values, or else by the normal approximation, corrected for ties and continuity. Neither may be empty.
[[nodiscard]] RankTest mann_whitney(std::span<const double> first, std::span<const double> second);

/// Holm's step-down correction for having made all these tests. The order is kept.
[[nodiscard]] std::vector<double> holm(std::span<const double> p_values);

}  // namespace phasmid
