// A `segments` genotype, opened up for editing. Each edit is of one gene, so it changes both sides and every copy.
#pragma once

#include <map>
#include <set>

#include "genotype/segments/plan.h"
#include "genotype/variation/dice.h"
#include "genotype/variation/knob.h"
#include "genotype/variation/reflex.h"

namespace phasmid::segments {

/// An edit returns false if it found nothing to work on. The caller reads the result back, as for a `Genome`.
class PlanGenome {
public:
    /// The text must be valid.
    explicit PlanGenome(std::string_view text);
    /// A random founder.
    explicit PlanGenome(Dice& dice);

    [[nodiscard]] std::string write() const;

    // In numbers.cpp.
    [[nodiscard]] std::vector<Knob> knobs(const VariationSettings& settings);
    template <Knob::Kind Kind>
    bool turn_knob(Dice& dice) {
        return turn(Kind, dice);
    }
    bool flip_weight(Dice& dice);

    // In brain.cpp.
    bool add_term(Dice& dice);
    bool remove_term(Dice& dice);
    bool add_reflex(Dice& dice);
    bool remove_node(Dice& dice);
    bool add_muscle(Dice& dice);
    bool remove_muscle(Dice& dice);

    // In body.cpp.
    bool add_limb(Dice& dice);
    bool remove_limb(Dice& dice);
    bool change_sides(Dice& dice);
    bool add_segment(Dice& dice);
    bool remove_segment(Dice& dice);
    bool change_repeats(Dice& dice);
    /// Crossover: a segment or a limb of the donor replaces one here, or is added.
    bool graft_from(const PlanGenome& donor, Dice& dice);

private:
    /// A piece, and where it stands.
    struct Place {
        Piece* piece = nullptr;
        Piece* bearer = nullptr;  ///< Null for a segment.
        bool is_paired = false;   ///< It, or what bears it.
        bool has_stick = true;
    };

    [[nodiscard]] std::vector<Place> places();
    /// A random one that passes the test; its `piece` is null if none does.
    template <class Test>
    Place pick_place(Dice& dice, Test test) {
        const std::vector<Place> all = places();
        const int chosen = dice.pick_index(all.size(), [&](int i) { return test(all[i]); });
        return chosen < 0 ? Place{} : all[chosen];
    }

    bool turn(Knob::Kind kind, Dice& dice);
    bool add_second_aim(const Reflex& reflex, Dice& dice);
    /// It moves from birth, and stops when the others do.
    bool give_muscle(Piece& piece, Muscle::Kind kind, Dice& dice);
    Piece new_limb(bool is_root, Dice& dice);
    Piece new_segment(Dice& dice);
    [[nodiscard]] std::string unused_name(std::string_view stem);

    /// Takes out of `nodes` the hidden ones that are left with no input, and then those that only they fed.
    void forget_unfed(std::map<std::string, Node*>& nodes) const;
    /// Drops the terms whose node is gone, the nodes that reach no muscle, and what the head has no stick for.
    bool tidy_up();

    Plan plan_;
    std::set<std::string> constants_;  ///< Nodes that were written with no inputs, and so have lost none.
};

}  // namespace phasmid::segments
