#include "physics/ground.h"

namespace phasmid {

GroundContact::GroundContact(const Link& link, const btCollisionObject& ground, float friction)
    : manifold_(&link, &ground, 0, BT_LARGE_FLOAT, BT_LARGE_FLOAT) {
    const btVector3 zero{0, 0, 0};
    manifold_.setNumContacts(1);
    manifold_.getContactPoint(0) = btManifoldPoint{zero, zero, btVector3{0, 0, 1}, 0};
    manifold_.getContactPoint(0).m_combinedFriction = friction;
}

btPersistentManifold* GroundContact::place(simd::Float4 position) {
    btManifoldPoint& point = manifold_.getContactPoint(0);
    if (!is_near_) {
        point.m_appliedImpulse = point.m_appliedImpulseLateral1 = point.m_appliedImpulseLateral2 = 0;
        point.m_lateralFrictionDir1.setZero();
    }
    is_near_ = true;
    point.m_positionWorldOnA = point.m_positionWorldOnB = simd::to_bullet(position);
    point.m_distance1 = position[2];
    return &manifold_;
}

}  // namespace phasmid
