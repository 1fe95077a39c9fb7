#pragma once

#include <string>
#include <string_view>

#include "genotype/variation/dice.h"

namespace phasmid {

/// An f9 genotype, edited as a list of steps. As with `Genome`, the caller checks the result.
class F9Genome {
public:
    /// From valid text. Whatever is no step is dropped.
    explicit F9Genome(std::string_view text);

    [[nodiscard]] std::string write() const { return "/*9*/" + steps_; }

    bool add_step(Dice& dice);
    bool remove_step(Dice& dice);
    bool change_step(Dice& dice);

    /// Framsticks' mutation: each step is drawn anew with the chance `f9_share`, and with that chance one comes or
    /// goes.
    bool scatter(Dice& dice);

    /// A limb is a step and the step back, so the rest of the body stays where it is.
    bool add_limb(Dice& dice);
    bool remove_limb(Dice& dice);

    /// Crossover: the start of this one and the end of the donor, each cut at a point of its own.
    bool graft_from(const F9Genome& donor, Dice& dice);

private:
    std::string steps_;
};

}  // namespace phasmid
