#pragma once

namespace phasmid {

/// How f1 grows. Framsticks changed its rules in June 2023, and a genotype does not say which it was made for. The
/// defaults are the classic rules, which are exact; the modern ones are only partly published, so ours approximate
/// them.
struct F1Rules {
    enum class Modifiers { classic, modern };
    enum class Curves { delayed, immediate };
    /// Of a bending muscle on the first stick of one of n branches: 1/n, 1/(n+1) or 1.
    enum class BranchRange { shared, apart, full };

    Modifiers modifiers = Modifiers::classic;
    Curves curves = Curves::delayed;  ///< Whether C and Q skip the next stick.
    BranchRange branch_range = BranchRange::shared;

    bool operator==(const F1Rules&) const = default;
};

}  // namespace phasmid
