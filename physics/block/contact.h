// A point at which a link touches something, or soon may.
#pragma once

#include "physics/block/link.h"

namespace phasmid::block {

/// A contact is handed to the solver before it touches, so that a fast foot stops at the surface and not in it. That
/// is once it is this near, in m, besides twice what it closes in a physics step.
inline constexpr float contact_margin = 0.03F;

/// What has sunk deeper than this, in m, is eased out no faster, so that an overlap is no catapult.
inline constexpr float deepest_overlap = 0.02F;

/// With another link or an object. A part's contacts with the ground are its footings, in ground.h.
struct Contact {
    Float3 position;  ///< Both links are pushed at this one point, which conserves angular momentum.
    Float3 normal;    ///< Towards `link`.
    Float3 impulse;   ///< On `link`. The solver starts from it, and leaves its answer here.
    Link* link = nullptr;
    Link* other = nullptr;  ///< Null for something that does not move.
    float distance = 0;
    float friction = 0;
    Float3 lap;  ///< Across a border that wraps around, it is the copy of `other` this far away that is touched.

    /// Sets the normal, and keeps the impulse if that presses along it.
    void aim(const Float3& new_normal, const Float3& last_impulse) {
        normal = new_normal;
        impulse = dot(last_impulse, normal) > 0 ? last_impulse : Float3{};
    }

    void place(const Float3& at, float gap) {
        position = at;
        distance = lanes::max(gap, -deepest_overlap);
    }
};

}  // namespace phasmid::block
