// An f1 body as a tree that can be edited and written back.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "genotype/model.h"

namespace phasmid {

struct Stick {
    std::string modifiers;
    int id = 0;  ///< Neurons name their stick by this: as joint `id`, or as part `id + 1`.
};

/// Sticks end to end, and then perhaps a fork.
struct Chain {
    std::vector<Stick> sticks;
    std::string fork_modifiers;
    std::vector<Chain> branches;

    [[nodiscard]] bool is_empty() const { return sticks.empty() && branches.empty(); }
};

/// The body of a valid f1 genotype, its sticks numbered as the model's joints. Modifiers that reach no stick are
/// dropped.
[[nodiscard]] Chain read_tree(std::string_view text);

/// f1 text with one bracket for each neuron. A neuron with no place goes beside the first that it feeds.
[[nodiscard]] std::string write_f1(const Chain& body, const Brain& brain);

/// The chain itself and all below it, in the order of the text.
[[nodiscard]] std::vector<Chain*> chains_of(Chain& root);
[[nodiscard]] std::vector<Stick*> sticks_of(Chain& root);

}  // namespace phasmid
