// f4's cells, which divide and turn into sticks and neurons as they run the program.
#pragma once

#include "genotype/f1/modifiers.h"
#include "genotype/f4/program.h"

namespace phasmid {

struct LivingCell {
    enum class Fate { undecided, stick, neuron };

    struct Input {
        const NodeClass* receptor = nullptr;  ///< A new one for this cell alone; if null, the input is from `cell`.
        int cell = 0;
        double weight = 0;
        Span span;
        Parameters choices{};  ///< Of the receptor.
    };

    Fate fate = Fate::undecided;
    int parent = -1;
    Span span;  ///< The gene that decided its fate.
    Traits traits;
    double roll = 0;
    int slots = 0;  ///< Branches that grow from it, empty ones included.
    int slot = 0;   ///< Its own, among its parent's.

    const NodeClass* type = nullptr;
    Parameters parameters{};  ///< Those of `N`, whatever its class.
    Parameters choices{};     ///< Its own, if its class `has_choices`.
    const Instruction* muscle = nullptr;
    std::vector<Input> inputs;
};

/// How many inputs f4 allows a neuron of this class.
[[nodiscard]] std::size_t most_inputs(const NodeClass& type);

/// In order of creation, none of them undecided. They point into `program`.
[[nodiscard]] Result<std::vector<LivingCell>> develop_cells(const std::vector<Instruction>& program,
                                                            F1Rules::Modifiers rules = F1Rules::Modifiers::classic);

}  // namespace phasmid
