// The table of mutation operators. Each row is also a setting: `mutation.rates.<name>`.
#pragma once

#include <span>
#include <string_view>

#include "genotype/genotype.h"
#include "genotype/variation/settings.h"

namespace phasmid {

class Genome;
class F4Genome;
class F9Genome;
struct Dice;
namespace segments {
class PlanGenome;
}

struct MutationOperator {
    enum class Target { brain, body, both };

    std::string_view name;
    Target target = Target::brain;
    double rate = 0;  ///< The default, relative to the others.
    std::string_view help;
    bool (*apply)(Genome& genome, Dice& dice) = nullptr;  ///< To f1 and f0.
    /// Its nearest kin in the other formats; null if there is none.
    bool (segments::PlanGenome::*on_segments)(Dice& dice) = nullptr;
    bool (F4Genome::*on_f4)(Dice& dice) = nullptr;
    bool (F9Genome::*on_f9)(Dice& dice) = nullptr;
    bool serves_f1 = true;
    bool serves_f0 = true;

    [[nodiscard]] bool may_act(Frozen frozen) const;
};

[[nodiscard]] std::span<const MutationOperator> mutation_operators();

}  // namespace phasmid
