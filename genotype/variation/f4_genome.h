#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "genotype/f4/development.h"
#include "genotype/variation/dice.h"

namespace phasmid {

/// An f4 genotype, edited as its tree of genes. The tree stays flat, in the order of the text, where the genes from any
/// one to the end of its sequence are a subtree. As with `Genome`, the caller checks the result.
class F4Genome {
public:
    /// From valid text.
    explicit F4Genome(std::string_view text);

    [[nodiscard]] std::string write() const { return "/*4*/" + write_f4_program(genes_); }

    // In f4_body.cpp.
    bool add_limb(Dice& dice);
    bool add_stick(Dice& dice);
    bool remove_stick(Dice& dice);
    bool remove_limb(Dice& dice);
    bool mirror_limb(Dice& dice);
    bool change_shape(Dice& dice);
    bool change_material(Dice& dice);
    /// Adds or removes an empty branch or a repeat, changes a count, or swaps the sides of a division.
    bool change_branching(Dice& dice);

    // In f4_brain.cpp.
    bool change_weight(Dice& dice);
    bool flip_weight(Dice& dice);
    bool change_parameter(Dice& dice);
    bool add_connection(Dice& dice);
    bool remove_connection(Dice& dice);
    bool add_node(Dice& dice);
    bool retype_node(Dice& dice);
    bool remove_node(Dice& dice);
    bool add_receptor(Dice& dice);
    bool add_muscle(Dice& dice);
    bool remove_muscle(Dice& dice);

    /// Crossover: a subtree of the donor replaces one here, or sprouts from a stick.
    bool graft_from(const F4Genome& donor, Dice& dice);

private:
    using Genes = std::vector<Instruction>;
    using Kind = Instruction::Kind;

    /// The subtree that starts at one gene.
    struct Subtree {
        int end = 0;
        int sticks = 0;            ///< How many X it holds.
        bool is_undecided = true;  ///< Of the cell that comes to its first gene.
    };

    /// From text with no prefix that is a whole sequence.
    [[nodiscard]] static Genes sequence(std::string_view text);

    /// One for each gene.
    [[nodiscard]] std::vector<Subtree> survey() const;
    /// These return -1 if there is no such gene.
    [[nodiscard]] int pick(Kind kind, Dice& dice) const;
    [[nodiscard]] int pick_undecided(Dice& dice) const;

    [[nodiscard]] Genes copy(int begin, int end) const { return {genes_.begin() + begin, genes_.begin() + end}; }
    void replace(int begin, int end, std::span<const Instruction> genes);
    void insert(int at, const Instruction& gene) { replace(at, at, {&gene, 1}); }
    bool remove_one(Kind kind, Dice& dice);

    /// Makes the cell divide before it becomes this stick. Returns where the daughter's genes start.
    int sprout(int stick, const Genes& daughter);
    /// Of a division or a repeat: only its first sequence stays, or only its second.
    void keep_side(int fork, bool keeps_first);
    /// Drops one side, with `fewest` to `most` sticks, of a division that has such a side.
    bool drop_side(int fewest, int most, Dice& dice);

    bool change_modifier(std::string_view letters, Dice& dice);
    bool add_repeat(Dice& dice);
    bool change_repeat(Dice& dice);
    bool swap_sides(Dice& dice);
    bool add_input(const Instruction& input, Dice& dice);
    bool add_driven_muscle(int stick, Dice& dice);
    /// Gives the input the distance at which it finds the neuron that the gene `source` makes.
    bool aim(int input, int source);

    Genes genes_;  ///< Their `span` and `second` are stale.
};

}  // namespace phasmid
