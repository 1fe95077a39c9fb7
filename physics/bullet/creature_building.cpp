// A creature's body.
#include <algorithm>
#include <numbers>

#include <BulletCollision/CollisionShapes/btCompoundShape.h>

#include "physics/bullet/building.h"

namespace phasmid::bullet {
namespace {

/// A frame whose x axis is this unit vector.
Matrix3<float> frame_along(const Float3& x) {
    const Float3 side = cross(std::abs(x.z) > std::numbers::sqrt2_v<float> / 2 ? Float3{1, 0, 0} : Float3{0, 0, 1}, x);
    const Float3 y = side / length(side);
    return {x, y, cross(x, y)};
}

void add_tips(Body& body, std::span<const Part> placed) {
    for (int i = 0; i < std::ssize(placed); ++i) {
        body.rigid_links[body.index_of(body.link_of(i))].tips.push_back(
            {body.part_of(i).local_position, static_cast<float>(placed[i].friction), i});
    }
}

void add_sticks(Body& body, const Model& model, std::span<const Part> placed) {
    const auto add = [&](int first, int second) {
        block::Link& link = body.link_of(second);
        body.sticks.push_back({{local_point(link, placed[first].position), local_point(link, placed[second].position)},
                               {first, second},
                               &link,
                               static_cast<float>(placed[second].friction)});
    };
    body.sticks.reserve(model.joints.size());
    for (const Joint& joint : model.joints) add(joint.part1, joint.part2);
    if (body.part_count() == 1) add(0, 0);
}

/// A link's shape is a capsule for each of its sticks.
void add_shapes(Body& body, float radius) {
    for (RigidLink& link : body.rigid_links) {
        link.set_shape(std::make_unique<btCompoundShape>(false, static_cast<int>(link.tips.size())));
        link.radius = radius;
    }
    body.capsules.reserve(body.sticks.size());
    for (const Body::Stick& stick : body.sticks) {
        const auto [from, to] = stick.ends;
        const float span = length(to - from);
        const Float3 along = span > 1e-6F ? (to - from) / span : Float3{1, 0, 0};
        btCapsuleShapeX& capsule = body.capsules.emplace_back(radius, span);
        capsule.setUserIndex(static_cast<int>(body.capsules.size()) - 1);
        RigidLink& link = body.rigid_links[body.index_of(*stick.link)];
        static_cast<btCompoundShape*>(link.getCollisionShape())
            ->addChildShape(btTransform{to_bullet(frame_along(along)), to_bullet(0.5F * (from + to))}, &capsule);
        link.radius = std::max(link.radius, std::max(length(from), length(to)) + radius);
    }
}

}  // namespace

std::unique_ptr<Body> build_creature(const Model& model, const BodyLayout& layout, std::span<const Part> placed,
                                     const Engine& engine) {
    const bool is_stock = engine.physics().solver == Solver::stock;
    const block::Plan plan = block::plan_of(model, layout, placed, engine.settings());
    auto body = std::make_unique<Body>(Body::creature, plan, engine.settings(), engine.physics(),
                                       is_stock ? nullptr : &engine.terrain);
    add_tips(*body, placed);
    add_sticks(*body, model, placed);
    add_shapes(*body, static_cast<float>(engine.physics().stick_radius));
    if (!is_stock) return body;
    body->constraints.reserve(plan.hinges.size());
    for (const block::Plan::Hinge& hinge : plan.hinges)
        body->constraints.emplace_back(body->rigid_links[hinge.links[0]], body->rigid_links[hinge.links[1]]);
    return body;
}

}  // namespace phasmid::bullet
