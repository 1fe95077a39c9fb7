// A rigid group of sticks: a Bullet body in its principal axes, with our own integration.
#pragma once

#include <span>

#include <BulletDynamics/Dynamics/btRigidBody.h>

#include "physics/prefetch.h"
#include "physics/wide.h"

namespace phasmid {

class Link final : public btRigidBody {
public:
    /// From the positions of its masses of 1 kg. It has no `axes` until it is put in a `LinkGroup`.
    explicit Link(std::span<const Vec3> masses);

    [[nodiscard]] simd::Float4 centre() const { return simd::load(m_worldTransform.getOrigin()); }
    [[nodiscard]] simd::Float4 velocity() const { return simd::load(getLinearVelocity()); }
    [[nodiscard]] simd::Float4 spin() const { return simd::load(getAngularVelocity()); }
    [[nodiscard]] const simd::Matrix& axes() const { return axes_; }
    [[nodiscard]] const simd::Matrix& inverse_inertia() const { return inverse_inertia_; }  ///< In the world's frame.
    [[nodiscard]] double mass() const { return mass_; }
    [[nodiscard]] double kinetic_energy() const;

    /// With the bits that `centre` cannot hold.
    [[nodiscard]] Vec3 exact_centre() const { return simd::widen(centre()) + simd::widen(unspent_); }

    [[nodiscard]] simd::Float4 local_point(const Vec3& point) const { return local_direction(point - exact_centre()); }
    [[nodiscard]] simd::Float4 local_direction(const Vec3& direction) const;
    [[nodiscard]] simd::Float4 world_point(simd::Float4 local) const { return centre() + axes_ * local; }
    [[nodiscard]] simd::Float4 velocity_at(simd::Float4 point) const {
        return velocity() + simd::cross(spin(), point - centre());
    }

    /// At most this much velocity, at a point in its own frame, comes of a unit impulse there.
    [[nodiscard]] float mobility(simd::Float4 r) const {
        return getInvMass() + simd::dot(simd::load(getInvInertiaDiagLocal()), simd::dot(r, r) - r * r);
    }

    /// Its `axes` follow when it is put in a new `LinkGroup`.
    void place(const Vec3& centre, const Frame& axes);
    void set_centre(simd::Float4 centre) { m_worldTransform.setOrigin(simd::to_bullet(centre)); }
    void set_motion(simd::Float4 velocity, simd::Float4 spin) {
        setLinearVelocity(simd::to_bullet(velocity));
        setAngularVelocity(simd::to_bullet(spin));
    }

    /// An impulse at the centre, and an angular one.
    void push(simd::Float4 impulse, simd::Float4 twist) {
        set_motion(velocity() + impulse * getInvMass(), spin() + inverse_inertia_ * twist);
    }

    /// Of its many fields, those that a step uses.
    void list_state(Prefetcher& lines) const {
        lines.add(&m_worldTransform.getOrigin(), sizeof(btVector3));
        lines.add(&m_collisionFlags, 3 * sizeof(int));           // Up to the companion id.
        lines.add(&getLinearVelocity(), 3 * sizeof(btVector3));  // Up to the inverse mass.
        lines.add(&unspent_, sizeof unspent_ + 2 * sizeof axes_ + sizeof mass_);
    }

    /// Brings Bullet's own copies of the orientation and the inertia up to date. Only its solver reads them.
    void tell_bullet();

private:
    friend class LinkGroup;

    simd::Float4 unspent_{};  ///< Movement too small to change `centre` yet.
    simd::Matrix axes_;
    simd::Matrix inverse_inertia_;
    double mass_;
};

/// Up to eight links that are moved together.
class LinkGroup {
public:
    explicit LinkGroup(std::span<Link* const> links);

    /// Moves every link on by `dt`, keeping its angular momentum exactly. Bullet keeps the angular velocity instead,
    /// which would let a flailing creature spin itself up in a vacuum.
    static void advance_all(std::span<LinkGroup> groups, float dt, Instructions instructions);

private:
    void translate(float dt);
    void rotate(float dt);
    /// From a quaternion that need not have unit length. Returns the inverse inertia in the world's frame.
    wide::Matrix orient(const wide::Vector& v, wide::Float8 w);

    wide::Vector inertia_;
    wide::Vector inverse_inertia_;
    wide::Vector unspent_;
    wide::Matrix axes_;
    wide::Vector quaternion_v_;
    wide::Float8 quaternion_w_{};
    std::array<Link*, wide::lanes> links_{};  ///< Spare lanes repeat the last link.
};

}  // namespace phasmid
