#pragma once

#include <string_view>

#include "genotype/f1/tree.h"
#include "genotype/variation/genome.h"

namespace phasmid {

/// An f1 genotype, edited as a tree of sticks.
class F1Genome final : public Genome {
public:
    /// `model` is what `text` grows.
    F1Genome(std::string_view text, const Model& model);

    [[nodiscard]] std::string write() const override { return write_f1(body_, brain); }
    [[nodiscard]] int stick_count() const override { return next_id_; }
    [[nodiscard]] int end_of(int stick) const override { return stick + 1; }

    int add_limb(Dice& dice) override;
    int add_stick(Dice& dice) override;
    bool remove_stick(Dice& dice) override;
    bool remove_limb(Dice& dice) override;
    bool mirror_limb(Dice& dice) override;
    bool change_shape(Dice& dice) override;
    bool change_material(Dice& dice) override;
    bool change_branching(Dice& dice) override;

    /// Crossover: a limb of the donor replaces one here, or sprouts as a new one.
    bool graft_from(const F1Genome& donor, Dice& dice);

private:
    Stick new_stick(Dice& dice);
    void sprout(Chain limb, Dice& dice);
    bool change_modifier(std::string_view letters, Dice& dice);

    /// Gives a limb's sticks new ids and copies the neurons that drive it. Returns the index of the first copy.
    int adopt(Chain& limb, const Brain& donor, int donor_sticks);

    /// After sticks have gone: drops their organs, and forks that no longer fork anything.
    bool tidy_up();

    Chain body_;
    int next_id_;
};

}  // namespace phasmid
