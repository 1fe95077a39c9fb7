// The collision shape of a box or a ramp.
#pragma once

#include <BulletCollision/CollisionShapes/btConvexHullShape.h>

#include "physics/bullet/rigid_link.h"
#include "physics/object.h"

namespace phasmid::bullet {

/// Bullet's convex shapes are a core with a rounded skin. This is its thickness on a prism, in m.
inline constexpr float object_skin = 0.005F;

/// Bullet measures convex shapes in single precision, and on one that is 100 m long it can be wrong by metres. Up to
/// this length, in m, it is good to a few millimetres.
inline constexpr double longest_exact_shape = 10;

class Prism final : public btConvexHullShape {
public:
    /// For a link that still has the object's own axes as the world's.
    Prism(const Object& object, const block::Link& link);

    /// If the link is a long prism, cuts it down to the piece around these two points, for the next question about it.
    /// Its bounds and its faces stay whole.
    static void focus(RigidLink& link, Float3 from, Float3 to, float radius);

private:
    void crop(Float3 low, Float3 high);

    Matrix3<float> to_own_;  ///< From the link's axes to the object's.
    block::Box core_;        ///< In the object's axes.
    bool is_ramp_;
    bool is_long_;
};

}  // namespace phasmid::bullet
