// An object's body.
#include <algorithm>

#include <BulletCollision/CollisionShapes/btSphereShape.h>

#include "physics/bullet/building.h"
#include "physics/bullet/prism.h"

namespace phasmid::bullet {
namespace {

void shape_as_prism(RigidLink& rigid, const Object& object) {
    std::vector<Vec3> seen;
    for (const Vec3& corner : corners_of(object, object_skin)) {
        if (std::ranges::count(seen, corner) > 0) continue;
        seen.push_back(corner);
        const Float3 local = local_point(*rigid.link, corner);
        rigid.tips.push_back({local, static_cast<float>(object.friction)});
        rigid.radius = std::max(rigid.radius, length(local) + object_skin);
    }
    rigid.set_shape(std::make_unique<Prism>(object, *rigid.link));
}

}  // namespace

std::unique_ptr<Body> build_object(const Object& object, const Engine& engine) {
    auto body = std::make_unique<Body>(object.is_fixed() ? Body::fixed_object : Body::loose_object,
                                       block::plan_of(object, engine.settings()), engine.settings(), engine.physics());
    RigidLink& rigid = body->rigid_links.front();
    rigid.setFriction(static_cast<float>(object.friction));
    if (object.shape == Shape::ball) {
        rigid.radius = static_cast<float>(object.size.x / 2);
        rigid.set_shape(std::make_unique<btSphereShape>(rigid.radius));
    } else {
        shape_as_prism(rigid, object);
    }
    return body;
}

}  // namespace phasmid::bullet
