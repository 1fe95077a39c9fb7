#pragma once

namespace phasmid {

/// How f1 and f4 grow. Framsticks changed its rules in June 2023, and a genotype does not say which it was made for.
/// The defaults are the classic ones.
struct F1Rules {
    /// The third is Phasmid 0.1.0's guess at the modern ones, under which f4 stays classic.
    enum class Modifiers { classic, modern, guessed_modern };
    enum class Curves { delayed, immediate };
    /// Of a bending muscle on the first stick of one of n branches: 1/n, 1/(n+1) or 1.
    enum class BranchRange { shared, apart, full };

    Modifiers modifiers = Modifiers::classic;
    Curves curves = Curves::delayed;  ///< Whether C and Q skip the next stick.
    BranchRange branch_range = BranchRange::shared;

    void set_modern(bool is_modern) {
        modifiers = is_modern ? Modifiers::modern : Modifiers::classic;
        curves = is_modern ? Curves::immediate : Curves::delayed;
    }

    bool operator==(const F1Rules&) const = default;
};

}  // namespace phasmid
