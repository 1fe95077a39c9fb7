// Contact between a part and the terrain.
#pragma once

#include <algorithm>
#include <utility>

#include "physics/body.h"
#include "physics/contact.h"
#include "physics/link.h"
#include "physics/terrain.h"

namespace phasmid {

/// The one point, at a part's centre, with which it can touch the ground. Sticks have no thickness, as in Framsticks.
class GroundContact {
public:
    GroundContact(const Link& link, const btCollisionObject& ground, float friction);

    /// For a part that is now at `position` over the open plain.
    void update(simd::Float4 position) {
        const float fall = std::max(0.0F, clearance_ - position[2]);
        clearance_ = position[2];
        btManifoldPoint& point = manifold_.getContactPoint(0);
        const bool was_near = std::exchange(is_near_, clearance_ - 2 * fall < contact_margin);
        if (!is_near_) return;
        if (!was_near) point.m_appliedImpulse = point.m_appliedImpulseLateral1 = point.m_appliedImpulseLateral2 = 0;
        place_contact(point, position, clearance_);
    }

    /// For one that is anywhere else, and that goes `move` m in a physics step.
    void update(simd::Float4 position, float move, const Terrain& terrain);

    /// Null if it cannot reach the ground in this physics step.
    [[nodiscard]] btPersistentManifold* manifold() { return is_near_ ? &manifold_ : nullptr; }
    [[nodiscard]] bool touches() const { return clearance_ <= contact_height; }

    /// The manifold's first point, which is seldom joined by others, and the counts that follow its last.
    void list_state(Prefetcher& lines) const {
        constexpr std::size_t counts = 48;  // Bytes.
        lines.add(this, sizeof *this - (MANIFOLD_CACHE_SIZE - 1) * sizeof(btManifoldPoint) - counts);
        lines.add(reinterpret_cast<const char*>(this + 1) - counts, counts);
    }

private:
    float clearance_ = 0;
    bool is_near_ = false;
    btPersistentManifold manifold_;
};

}  // namespace phasmid
