// The random choices that all operators share.
#pragma once

#include <vector>

#include "base/random.h"
#include "genotype/variation/settings.h"
#include "neuro/node_class.h"

namespace phasmid {

/// New values have this many decimals, which keeps genotypes readable.
inline constexpr int gene_decimals = 3;

/// Draw once in an expression: compilers differ in the order in which they evaluate operands and arguments.
struct Dice {
    const VariationSettings& settings;
    Rng& rng;

    /// The size of one change: up to the `step` setting, and often much less, so that both leaps and fine tuning occur.
    double step();

    /// Normal, with a deviation of `scale` steps.
    double noise(double scale);

    /// The Bibites' perturbation: `relative` of it scales the value, and the rest is added to it.
    double perturb(double value, double relative = 0.75);

    /// A random one of the classes that mutation may add and that have this role; null if there is none.
    const NodeClass* pick_class(Role role);
    [[nodiscard]] bool may_add(std::string_view class_name) const;

    /// For a parameter that `is_whole`: any value but this one.
    double other_choice(const Parameter& parameter, double value);
    /// The parameters of a new node: its defaults, but any at all of its choices.
    Parameters first_parameters(const NodeClass& type);

    /// A random one of `letters` that mutation may use; 0 if there is none.
    char pick_modifier(std::string_view letters);

    /// A random index below `count` that passes the test; -1 if none does.
    template <class Test>
    int pick_index(std::size_t count, Test test) {
        std::vector<int> passing;
        for (int i = 0; i < static_cast<int>(count); ++i) {
            if (test(i)) passing.push_back(i);
        }
        return passing.empty() ? -1 : rng.pick(passing);
    }
};

}  // namespace phasmid
