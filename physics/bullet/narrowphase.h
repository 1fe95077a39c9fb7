// Asks Bullet's dispatcher where two links touch, or soon may.
//
// Bullet's own contact manifolds hold a point only once it touches, and by then a fast foot is 5 cm deep. So the points
// are asked for afresh in each physics step, as far out as the links can move, and only their impulses are carried on.
#pragma once

#include <BulletCollision/CollisionDispatch/btCollisionWorld.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <BulletCollision/NarrowPhaseCollision/btPolyhedralContactClipping.h>

#include "physics/bullet/body.h"

namespace phasmid::bullet {

class Narrowphase {
public:
    Narrowphase(btCollisionWorld& world, const WorldSettings& settings, const PhysicsSettings& physics);

    void reserve(std::size_t touches) { last_touches_.reserve(touches); }

    /// Replaces the body's `touches`. Each pair is one of its links, and one of a body that it `leads` or of its own.
    /// Bullet must have been told of both. The order of the pairs makes no difference.
    void find_touches(Body& body, std::span<const std::pair<RigidLink*, RigidLink*>> pairs);

private:
    struct Point {
        Float3 position{};
        Float3 normal{};  ///< Towards the first link.
        float distance = 0;
        int own_piece = 0;  ///< These two are a stick or a triangle, where there are any.
        int other_piece = 0;
    };
    class Collector;

    /// Good until the next call.
    std::span<Point> closest_points(btCollisionObject& first, RigidLink& second, float reach);
    void try_tips(RigidLink& own, RigidLink& other);
    void try_shapes(RigidLink& own, RigidLink& other);
    /// For two prisms, of which Bullet's dispatcher would give one point. Finds the corners of the area in which they
    /// meet; false if it is rather two edges that do.
    bool clip_faces(const RigidLink& own, const RigidLink& other, float reach);
    void add(RigidLink& own, RigidLink& other, const Point& point, float friction);
    void carry_impulses(std::span<Body::Touch> touches);

    btCollisionWorld* world_;
    float dt_;
    float stick_friction_;
    btSphereShape part_shape_;
    btSphereShape corner_shape_;
    btCollisionObject tip_;

    // Scratch space.
    std::vector<Point> points_;
    std::vector<Body::Touch> last_touches_;
    std::array<btVertexArray, 2> outlines_;
};

}  // namespace phasmid::bullet
