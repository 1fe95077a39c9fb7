// Contact with the flat ground at z = 0, found without Bullet's collision detection.
#pragma once

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>

#include "physics/link.h"

namespace phasmid {

/// The one point, at a part's centre, with which it can touch the ground. Sticks have no thickness, as in Framsticks.
class GroundContact {
public:
    GroundContact(const Link& link, const btCollisionObject& ground, float friction);

    /// The manifold for a part that is now at `position`, or null if it cannot reach the ground in this physics step.
    /// A contact is handed to the solver before it touches, so that a fast foot stops at the surface and not in it.
    btPersistentManifold* update(simd::Float4 position) {
        const float height = position[2];
        const float fall = std::max(0.0F, last_height_ - height);
        last_height_ = height;
        if (!(height - 2 * fall < margin)) {
            is_near_ = false;
            return nullptr;
        }
        return place(position);
    }

private:
    static constexpr float margin = 0.03F;

    btPersistentManifold* place(simd::Float4 position);

    float last_height_ = 0;
    bool is_near_ = false;
    btPersistentManifold manifold_;
};

}  // namespace phasmid
