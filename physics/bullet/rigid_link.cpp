#include "physics/bullet/rigid_link.h"

#include "physics/block/contact.h"

namespace phasmid::bullet {

RigidLink::RigidLink(Body& owner, block::Link& state, double mass, const Vec3& centre, const Frame& inertia)
    : btRigidBody(0, nullptr, nullptr), body(&owner), link(&state) {
    const auto row = [&](int i) { return to_bullet(simd::narrow(inertia[i])); };
    btMatrix3x3 tensor{row(0), row(1), row(2)};
    tensor.diagonalize(m_worldTransform.getBasis(), 1e-7F, 30);
    setMassProps(static_cast<float>(mass), {tensor[0][0], tensor[1][1], tensor[2][2]});
    setFlags(0);  // Bullet's gyroscopic term would come on top of the one in `LinkGroup`.
    setActivationState(DISABLE_DEACTIVATION);

    state = {.moments = from_bullet(getLocalInertia()),
             .inverse_moments = from_bullet(getInvInertiaDiagLocal()),
             .mass = mass,
             .inverse_mass = getInvMass()};
    state.set_centre(centre);
}

void RigidLink::set_shape(std::unique_ptr<btCollisionShape> shape) {
    shape_ = std::move(shape);
    setCollisionShape(shape_.get());
}

void RigidLink::place(const Vec3& centre, const Frame& axes) {
    link->set_centre(centre);
    m_worldTransform.setBasis(to_bullet({simd::narrow(axes[0]), simd::narrow(axes[1]), simd::narrow(axes[2])}));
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
    speed = simd::length(link->motion.velocity) + simd::length(link->motion.spin) * radius;
    bounds = block::Box{link->centre, link->centre}.grown(radius + block::contact_margin + 2 * speed * dt);
}

void RigidLink::read_from_bullet() {
    link->motion = {from_bullet(getLinearVelocity()), from_bullet(getAngularVelocity())};
}

}  // namespace phasmid::bullet
