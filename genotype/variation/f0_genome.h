#pragma once

#include <vector>

#include "genotype/variation/genome.h"

namespace phasmid {

/// An f0 genotype, edited as a graph of parts and joints. Once its body is edited it is written with absolute
/// joints and rounded coordinates, so that any two parts can be joined.
class F0Genome final : public Genome {
public:
    explicit F0Genome(Model model);

    [[nodiscard]] std::string write() const override;
    [[nodiscard]] int stick_count() const override { return static_cast<int>(body_.joints.size()); }
    [[nodiscard]] int end_of(int stick) const override { return body_.joints[stick].part2; }

    int add_limb(Dice& dice) override;
    int add_stick(Dice& dice) override { return add_limb(dice); }
    bool remove_stick(Dice& dice) override;
    bool remove_limb(Dice& dice) override;
    bool mirror_limb(Dice& dice) override;
    bool change_shape(Dice& dice) override;
    bool change_material(Dice& dice) override;
    bool close_loop(Dice& dice) override;
    bool open_loop(Dice& dice) override;

    [[nodiscard]] std::vector<Knob> knobs(const VariationSettings& settings) override;

    /// Crossover: a limb of the donor replaces one here, or sprouts as a new one.
    bool graft_from(const F0Genome& donor, Dice& dice);

private:
    /// A joint, and the parts that its second part reaches without passing through its first.
    struct Limb {
        int base = 0;
        std::vector<bool> parts;
    };

    [[nodiscard]] Limb limb_at(int joint) const;
    [[nodiscard]] Limb pick_limb(Dice& dice) const { return limb_at(dice.rng.below(body_.joints.size())); }
    void remove(const std::vector<bool>& parts, int joint = -1);

    /// Copies the donor's limb onto `base`, transformed by `turn`. Returns the index of the first copied neuron.
    int attach(const F0Genome& donor, const Limb& limb, int base, const Frame& turn);

    Model body_;  ///< Its brain is moved out, to `brain`.
    bool reshaped_ = false;
};

}  // namespace phasmid
