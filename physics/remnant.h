// What is left of a body that loses limbs.
//
// Its parts and sticks keep their numbers. Those that are lost shrink into the stump, where they weigh nothing.
#pragma once

#include "physics/world.h"

namespace phasmid {

class Remnant {
public:
    /// Whole.
    Remnant(Model model, const PhysicsSettings& physics);

    /// The sticks that are left, and are in no loop. A body's last one is not among them.
    [[nodiscard]] std::vector<int> losable_sticks() const;

    /// Takes one of those off, with the smaller of the two pieces that it joins. Returns the body that takes the place
    /// of `body`, which is that itself if it has blown up. The world must not be `Company::alone`.
    [[nodiscard]] Body& lose(int stick, World& world, Body& body);

    /// By their numbers in the brain.
    [[nodiscard]] std::vector<int> lost_receptors() const;
    [[nodiscard]] bool has_lost_part(int part) const { return stand_ins_[part] != part; }
    [[nodiscard]] bool has_lost_stick(int stick) const { return is_lost_[stick]; }

private:
    /// By part: whether it would go with the stick, which is in no loop.
    [[nodiscard]] std::vector<bool> limb_beyond(int stick) const;
    /// Of each link of the present layout, from a body that has the `former` one.
    [[nodiscard]] BodyState state_after(const Body& body, const BodyLayout& former) const;

    Model model_;
    PhysicsSettings physics_;
    BodyLayout layout_;
    std::vector<bool> is_lost_;   ///< By stick.
    std::vector<int> stand_ins_;  ///< By part: itself, or the stump that it has shrunk into.
};

}  // namespace phasmid
