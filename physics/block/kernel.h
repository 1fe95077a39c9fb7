// The physics steps of bodies by themselves and against the ground.
#pragma once

#include <memory>

#include "base/instructions.h"

namespace phasmid::block {

struct Rack;

/// It keeps only its memory from one use to the next.
class Kernel {
public:
    Kernel();
    virtual ~Kernel();

    /// Takes every lane through `substeps` physics steps. The rack must have the width of its instructions.
    virtual void step(Rack& rack) = 0;

    // The stages of one of those, for a caller that has contacts to solve between them. Each pass takes the hinges and
    // then the ground.
    virtual void add_forces(Rack& rack) = 0;
    virtual void set_up(Rack& rack) = 0;
    virtual void solve_hinges() = 0;
    virtual void solve_ground() = 0;
    virtual void move(Rack& rack) = 0;
};

template <Instructions With>
[[nodiscard]] std::unique_ptr<Kernel> make_kernel();

}  // namespace phasmid::block
