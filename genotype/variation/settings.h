// What mutation and crossover may do. The setting table describes each field for users.
#pragma once

#include <string>
#include <vector>

#include "genotype/f1/rules.h"

namespace phasmid {

struct SizeLimits {
    int parts = 20;
    int joints = 30;
    int neurons = 60;
    int connections = 120;
};

/// The default rate of each of `mutation_operators()`, in its order.
[[nodiscard]] std::vector<double> default_mutation_rates();

enum class Frozen { none, body, brain };

struct VariationSettings {
    SizeLimits limits;
    Frozen frozen = Frozen::none;
    double step = 0.4;
    double f9_share = 0;
    std::string modifiers = "LRCQFM";
    std::vector<std::string> nodes{"|",      "@",    "Sin",        "G",          "Gpart",     "T",       "Sigmoid",
                                   "Linear", "TanH", "Sine",       "ReLU",       "Gaussian",  "Latch",   "Differential",
                                   "Abs",    "Mult", "Integrator", "Inhibitory", "SoftLatch", "Bearing", "Compass"};
    std::vector<std::string> aims{"goal"};  ///< Never empty.
    std::vector<double> rates = default_mutation_rates();
    F1Rules f1_rules;

    /// Whether `modifiers` has this capital, in either case.
    [[nodiscard]] bool may_change(char letter) const;
};

}  // namespace phasmid
