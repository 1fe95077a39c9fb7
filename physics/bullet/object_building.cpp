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
        const simd::Float4 local = rigid.link->local_point(corner);
        rigid.tips.push_back({local, static_cast<float>(object.friction)});
        rigid.radius = std::max(rigid.radius, simd::length(local) + object_skin);
    }
    rigid.set_shape(std::make_unique<Prism>(object, *rigid.link));
}

/// Water acts on it as on three crossed sticks of its size, with its mass halfway along their arms.
block::Hull hull_of(block::Link& link, const Object& object) {
    block::Hull hull{link};
    for (int axis = 0; axis < 3; ++axis) {
        Vec3 arm{0};
        arm[axis] = object.size[axis] / 2;
        hull.add_stick(-arm, arm);
        for (const double side : {-0.5, 0.5}) hull.add_mass(side * arm, object.mass / 6, object.density);
    }
    return hull;
}

}  // namespace

std::unique_ptr<Body> build_object(const Object& object, const WorldSettings& world) {
    auto body = std::make_unique<Body>(object.is_fixed() ? Body::fixed_object : Body::loose_object);
    block::Link& link = body->links.emplace_back();
    RigidLink& rigid = body->rigid_links.emplace_back(*body, link, object.mass, Vec3{0}, inertia_of(object));
    body->group_links();
    body->parts.push_back({.link = &link});
    body->local_frames.push_back(simd::transposed(link.axes));
    rigid.setFriction(static_cast<float>(object.friction));
    if (object.shape == Shape::ball) {
        rigid.radius = static_cast<float>(object.size.x / 2);
        rigid.set_shape(std::make_unique<btSphereShape>(rigid.radius));
    } else {
        shape_as_prism(rigid, object);
    }
    if (world.water_level && body->moves()) body->hulls.push_back(hull_of(link, object));
    return body;
}

}  // namespace phasmid::bullet
