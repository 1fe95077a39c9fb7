#pragma once

#include "physics/simd.h"

namespace phasmid {

/// A link's velocities while the block solver works on them.
struct Motion {
    simd::Float4 velocity{};
    simd::Float4 spin{};
};

}  // namespace phasmid
