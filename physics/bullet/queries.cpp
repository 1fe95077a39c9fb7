#include "physics/bullet/queries.h"

#include <algorithm>
#include <limits>

#include <BulletCollision/NarrowPhaseCollision/btManifoldPoint.h>

#include "physics/bullet/prism.h"

namespace phasmid::bullet {
namespace {

struct FirstHit final : btCollisionWorld::ClosestRayResultCallback {
    using ClosestRayResultCallback::ClosestRayResultCallback;

    bool needsCollision(btBroadphaseProxy* proxy) const override {
        if ((proxy->m_collisionFilterGroup & m_collisionFilterMask) == 0 || RigidLink::of(*proxy).body == ignored)
            return false;
        Prism::focus(RigidLink::of(*proxy), from_bullet(m_rayFromWorld), from_bullet(m_rayToWorld), 0);
        return true;
    }

    const Body* ignored = nullptr;
};

struct DeepestPoint final : btCollisionWorld::ContactResultCallback {
    bool needsCollision(btBroadphaseProxy* proxy) const override {
        if ((proxy->m_collisionFilterGroup & any_object) == 0) return false;
        Prism::focus(RigidLink::of(*proxy), centre, centre, 0);
        return true;
    }

    btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* /*a*/, int /*part_a*/,
                             int /*index_a*/, const btCollisionObjectWrapper* /*b*/, int /*part_b*/,
                             int /*index_b*/) override {
        if (point.getDistance() < 0) distance = std::min<double>(distance, point.getDistance());
        return 0;
    }

    Float3 centre{};
    double distance = std::numeric_limits<double>::infinity();
};

/// A body that has blown up may be anywhere, or nowhere.
bool is_somewhere(const Vec3& point) {
    return glm::length(point) < 1e9;
}

}  // namespace

std::optional<RayHit> cast_ray(const World& world, const Vec3& from, const Vec3& to, int kinds, const Body* ignored) {
    FirstHit first{to_bullet(from_vec(from)), to_bullet(from_vec(to))};
    if (!is_somewhere(from) || !is_somewhere(to) || first.m_rayFromWorld == first.m_rayToWorld) return std::nullopt;
    first.m_collisionFilterMask = kinds;
    first.ignored = ignored;
    world.rayTest(first.m_rayFromWorld, first.m_rayToWorld, first);
    if (!first.hasHit()) return std::nullopt;
    return RayHit{static_cast<const RigidLink*>(first.m_collisionObject)->body, first.m_closestHitFraction};
}

double clearance_from_objects(World& world, const Vec3& point) {
    constexpr double reach = 0.02;
    btSphereShape shape{static_cast<float>(world.physics().stick_radius + reach)};
    btCollisionObject probe;
    probe.setCollisionShape(&shape);
    probe.getWorldTransform().setOrigin(to_bullet(from_vec(point)));
    DeepestPoint deepest;
    deepest.centre = from_vec(point);
    if (is_somewhere(point)) world.contactTest(&probe, deepest);
    return deepest.distance + reach;
}

}  // namespace phasmid::bullet
