// A link as Bullet sees it: a rigid body with a collision shape.
#pragma once

#include <memory>
#include <vector>

#include <BulletCollision/CollisionShapes/btCollisionShape.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

#include "physics/block/link.h"
#include "physics/block/sweep.h"

namespace phasmid::bullet {

static_assert(sizeof(btScalar) == sizeof(float), "Bullet must be its single-precision build");

inline Float3 from_bullet(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}

inline btVector3 to_bullet(Float3 v) {
    return {v.x, v.y, v.z};
}

inline btMatrix3x3 to_bullet(const Matrix3<float>& m) {
    const Matrix3<float> rows = transposed(m);
    return {to_bullet(rows.x), to_bullet(rows.y), to_bullet(rows.z)};
}

struct Body;

/// The state is its link's. Bullet's copy is brought up to date only when Bullet is about to read it.
class RigidLink final : public btRigidBody {
public:
    /// A small ball with which it touches the ground: a part, or a corner of an object.
    struct Tip {
        Float3 local_position{};
        float friction = 0;
        int part = -1;
    };

    RigidLink(Body& owner, block::Link& state, double mass);

    void set_shape(std::unique_ptr<btCollisionShape> shape);

    /// Brings Bullet's copy up to date, and `speed` and `bounds` for a physics step of this length.
    void tell_bullet(float dt);
    /// Takes back the motion that Bullet's solver has given it.
    void read_from_bullet();

    [[nodiscard]] static RigidLink& of(const btBroadphaseProxy& proxy) {
        return *static_cast<RigidLink*>(static_cast<btCollisionObject*>(proxy.m_clientObject));
    }

    Body* body;
    block::Link* link;
    std::vector<Tip> tips;
    bool has_ridges = false;  ///< It is a terrain whose cells are small enough to matter under an object.
    float radius = 0;         ///< Of a ball about its centre that holds the shape and the tips.
    float speed = 0;          ///< None of its points is faster.
    block::Box bounds;        ///< Holds all that it could touch in the physics step.

private:
    std::unique_ptr<btCollisionShape> shape_;
};

}  // namespace phasmid::bullet
