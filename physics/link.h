// A rigid group of sticks: a Bullet body in its principal axes, with our own integration.
#pragma once

#include <span>

#include <BulletDynamics/Dynamics/btRigidBody.h>

#include "physics/simd.h"

namespace phasmid {

class Link final : public btRigidBody {
public:
    /// From the positions of its masses of 1 kg.
    explicit Link(std::span<const Vec3> masses);

    [[nodiscard]] simd::Float4 centre() const { return simd::load(m_worldTransform.getOrigin()); }
    [[nodiscard]] simd::Float4 velocity() const { return simd::load(getLinearVelocity()); }
    [[nodiscard]] simd::Float4 spin() const { return simd::load(getAngularVelocity()); }
    [[nodiscard]] const simd::Matrix& axes() const { return axes_; }
    [[nodiscard]] const simd::Matrix& inverse_inertia() const { return inverse_inertia_; }  ///< In the world's frame.
    [[nodiscard]] double mass() const { return mass_; }

    /// With the bits that `centre` cannot hold.
    [[nodiscard]] Vec3 exact_centre() const { return simd::widen(centre()) + simd::widen(unspent_); }

    [[nodiscard]] simd::Float4 local_point(const Vec3& point) const { return local_direction(point - exact_centre()); }
    [[nodiscard]] simd::Float4 local_direction(const Vec3& direction) const;

    /// At most this much velocity, at a point in its own frame, comes of a unit impulse there.
    [[nodiscard]] float mobility(simd::Float4 r) const {
        return getInvMass() + simd::dot(simd::load(getInvInertiaDiagLocal()), simd::dot(r, r) - r * r);
    }

    void set_motion(simd::Float4 velocity, simd::Float4 spin) {
        setLinearVelocity(simd::to_bullet(velocity));
        setAngularVelocity(simd::to_bullet(spin));
    }

    /// An impulse at the centre, and an angular one.
    void push(simd::Float4 impulse, simd::Float4 twist) {
        set_motion(velocity() + impulse * getInvMass(), spin() + inverse_inertia_ * twist);
    }

    /// Moves on by `dt`, keeping its angular momentum exactly. Bullet keeps the angular velocity instead, which
    /// would let a flailing creature spin itself up in a vacuum.
    void advance(float dt);

private:
    void orient(simd::Float4 quaternion);

    simd::Float4 quaternion_{};  ///< x, y, z, w
    simd::Float4 unspent_{};     ///< Movement too small to change `centre` yet.
    simd::Float4 inertia_{};
    simd::Matrix axes_;
    simd::Matrix inverse_inertia_;
    double mass_;
};

}  // namespace phasmid
