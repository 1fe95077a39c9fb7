// A whole step for bodies that touch nothing but the ground.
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
};

template <Instructions With>
[[nodiscard]] std::unique_ptr<Kernel> make_kernel();

}  // namespace phasmid::block
