// A rigid body: parts that are welded together, or an object.
#pragma once

#include <span>

#include "physics/block/wide.h"

namespace phasmid::block {

struct Motion {
    simd::Float4 velocity{};
    simd::Float4 spin{};
};

/// Its own frame is that of its principal axes, at its centre of mass.
struct Link {
    // Constant. What is fixed in the world has 0 for all.
    simd::Float4 moments{};  ///< Of inertia, about its own axes.
    simd::Float4 inverse_moments{};
    double mass = 0;
    float inverse_mass = 0;

    // Changing, and in the world's frame.
    Motion motion;
    simd::Float4 centre{};
    simd::Float4 unspent{};  ///< Movement too small to change `centre` yet.
    simd::Matrix axes;       ///< These two are set by its `LinkGroup`.
    simd::Matrix inverse_inertia;

    /// With the bits that `centre` cannot hold.
    [[nodiscard]] Vec3 exact_centre() const { return simd::widen(centre) + simd::widen(unspent); }
    void set_centre(const Vec3& exact);

    [[nodiscard]] simd::Float4 local_point(const Vec3& point) const { return local_direction(point - exact_centre()); }
    [[nodiscard]] simd::Float4 local_direction(const Vec3& direction) const;
    [[nodiscard]] simd::Float4 world_point(simd::Float4 local) const { return centre + axes * local; }
    [[nodiscard]] simd::Float4 velocity_at(simd::Float4 point) const {
        return motion.velocity + simd::cross(motion.spin, point - centre);
    }

    [[nodiscard]] double kinetic_energy() const;

    /// At most this much velocity, at a point in its own frame, comes of a unit impulse there.
    [[nodiscard]] float mobility(simd::Float4 r) const {
        return inverse_mass + simd::dot(inverse_moments, simd::dot(r, r) - r * r);
    }

    /// An impulse at the centre, and an angular one.
    void push(simd::Float4 impulse, simd::Float4 twist) {
        motion = {motion.velocity + impulse * inverse_mass, motion.spin + inverse_inertia * twist};
    }
};

/// Up to eight links that are moved together.
class LinkGroup {
public:
    /// `turns` are the links' orientations, as quaternions x y z w.
    LinkGroup(std::span<Link> links, std::span<const simd::Float4> turns);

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

}  // namespace phasmid::block
