#include "physics/bullet/rigid_link.h"

#include "physics/block/contact.h"

namespace phasmid::bullet {

RigidLink::RigidLink(Body& owner, block::Link& state, double mass)
    : btRigidBody(0, nullptr, nullptr), body(&owner), link(&state) {
    setMassProps(static_cast<float>(mass), to_bullet(state.moments));
    setFlags(0);  // Bullet's gyroscopic term would come on top of the one in `LinkOf::advance`.
    setActivationState(DISABLE_DEACTIVATION);
}

void RigidLink::set_shape(std::unique_ptr<btCollisionShape> shape) {
    shape_ = std::move(shape);
    setCollisionShape(shape_.get());
}

void RigidLink::tell_bullet(float dt) {
    m_worldTransform = btTransform{to_bullet(link->axes), to_bullet(link->centre)};
    if (isStaticObject()) {
        btVector3 low;
        btVector3 high;
        getAabb(low, high);
        bounds = {from_bullet(low), from_bullet(high)};
        return;
    }
    setLinearVelocity(to_bullet(link->motion.velocity));
    setAngularVelocity(to_bullet(link->motion.spin));
    updateInertiaTensor();
    speed = length(link->motion.velocity) + length(link->motion.spin) * radius;
    bounds = block::Box{link->centre, link->centre}.grown(radius + block::contact_margin + 2 * speed * dt);
}

void RigidLink::read_from_bullet() {
    link->motion = {from_bullet(getLinearVelocity()), from_bullet(getAngularVelocity())};
}

}  // namespace phasmid::bullet
