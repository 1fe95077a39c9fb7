// The table of mutation operators. Each row is also a setting: `mutation.rates.<name>`.
#pragma once

#include <span>
#include <string_view>

namespace phasmid {

class Genome;
struct Dice;

struct MutationOperator {
    std::string_view name;
    double rate = 0;  ///< The default, relative to the others.
    std::string_view help;
    bool (*apply)(Genome& genome, Dice& dice) = nullptr;
};

[[nodiscard]] std::span<const MutationOperator> mutation_operators();

}  // namespace phasmid
