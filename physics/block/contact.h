// A point at which a link touches something, or soon may.
#pragma once

#include "physics/block/link.h"

namespace phasmid::block {

/// A contact is handed to the solver before it touches, so that a fast foot stops at the surface and not in it. That
/// is once it is this near, in m, besides twice what it closes in a physics step.
inline constexpr float contact_margin = 0.03F;

/// What has sunk deeper than this, in m, is eased out no faster, so that an overlap is no catapult.
inline constexpr float deepest_overlap = 0.02F;

struct Contact {
    simd::Float4 position{};  ///< Both links are pushed at this one point, which conserves angular momentum.
    simd::Matrix frame;       ///< The normal, towards `link`, and two friction directions.
    simd::Float4 impulse{};   ///< In that frame. The solver starts from it, and leaves its answer here.
    Link* link = nullptr;
    Link* other = nullptr;  ///< Null for something that does not move.
    float distance = 0;
    float friction = 0;

    /// Sets the frame, and the impulse from one in the world's axes.
    void aim(simd::Float4 normal, simd::Float4 world_impulse);
    [[nodiscard]] simd::Float4 world_impulse() const { return frame * impulse; }

    void place(simd::Float4 at, float gap) {
        position = at;
        distance = gap > -deepest_overlap ? gap : -deepest_overlap;
    }
};

/// The normal, and two directions that are square to it and to each other.
[[nodiscard]] simd::Matrix frame_around(simd::Float4 normal);

}  // namespace phasmid::block
