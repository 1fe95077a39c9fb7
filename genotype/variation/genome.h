// An f1 or f0 genotype opened up for editing. The brain is edited in one way for both; the body is each format's own.
#pragma once

#include <string>

#include "genotype/model.h"
#include "genotype/variation/dice.h"
#include "genotype/variation/knob.h"

namespace phasmid {

/// An edit returns false if it found nothing to work on. It need not keep to the size limits or even give a valid
/// body: the caller reads the result back, and tries again if it is not good.
class Genome {
public:
    Genome() = default;
    Genome(const Genome&) = default;
    Genome& operator=(const Genome&) = default;
    virtual ~Genome() = default;

    [[nodiscard]] virtual std::string write() const = 0;

    /// Sticks are numbered as the model's joints, and new ones after them.
    [[nodiscard]] virtual int stick_count() const = 0;
    /// A part at an end of the stick, for a receptor to sit on.
    [[nodiscard]] virtual int end_of(int stick) const = 0;

    /// These two return the new stick, or -1. A limb sprouts sideways, whereas a plain stick may lengthen a chain.
    virtual int add_limb(Dice& dice) = 0;
    virtual int add_stick(Dice& dice) = 0;

    virtual bool remove_stick(Dice& dice) = 0;
    virtual bool remove_limb(Dice& dice) = 0;
    virtual bool mirror_limb(Dice& dice) = 0;
    virtual bool change_shape(Dice& dice) = 0;
    virtual bool change_material(Dice& dice) = 0;
    virtual bool change_branching(Dice& /*dice*/) { return false; }
    virtual bool close_loop(Dice& /*dice*/) { return false; }
    virtual bool open_loop(Dice& /*dice*/) { return false; }

    [[nodiscard]] virtual std::vector<Knob> knobs(const VariationSettings& /*settings*/) { return knobs_of(brain); }

    /// Its connections need not be in order.
    Brain brain;
};

}  // namespace phasmid
