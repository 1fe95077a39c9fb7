// A creature's body.
#include <algorithm>

#include <BulletCollision/CollisionShapes/btCompoundShape.h>

#include "physics/bullet/building.h"

namespace phasmid::bullet {
namespace {

void add_links(Body& body, const BodyLayout& layout, std::span<const Part> placed) {
    body.links.reserve(layout.links);
    body.rigid_links.reserve(layout.links);
    for (const std::vector<Vec3>& masses : masses_by_link(layout, placed)) {
        const Vec3 middle = mean_of(masses);
        body.rigid_links.emplace_back(body, body.links.emplace_back(), static_cast<double>(masses.size()), middle,
                                      inertia_of(masses, middle));
    }
    body.group_links();
}

void add_parts(Body& body, const BodyLayout& layout, std::span<const Part> placed) {
    body.parts.reserve(placed.size());
    body.local_frames.reserve(placed.size());
    for (int i = 0; i < std::ssize(placed); ++i) {
        block::Link& link = body.links[layout.link_of_part[i]];
        const Frame& frame = placed[i].frame;
        body.parts.push_back({.local_position = link.local_point(placed[i].position), .link = &link});
        body.local_frames.push_back(
            {link.local_direction(frame[0]), link.local_direction(frame[1]), link.local_direction(frame[2])});
        body.rigid_links[layout.link_of_part[i]].tips.push_back(
            {body.parts.back().local_position, static_cast<float>(placed[i].friction), i});
    }
}

void add_footings(Body& body, const BodyLayout& layout, std::span<const Part> placed, double friction) {
    body.footings.reserve(placed.size());
    for (const int i : layout.part_order) {
        body.parts[i].footing =
            &body.footings.emplace_back(*body.parts[i].link, static_cast<float>(friction * placed[i].friction));
    }
}

void add_hinges(Body& body, const Model& model, const BodyLayout& layout, std::span<const Part> placed,
                const PhysicsSettings& physics) {
    using block::HingeGroup;
    std::vector<HingeGroup::Plan> plans;
    plans.reserve(layout.hinges.size());
    for (const int index : layout.hinge_order) {
        const BodyLayout::Hinge& genes = layout.hinges[index];
        const Joint& joint = model.joints[genes.joint];
        plans.push_back({body.parts[joint.part1].link, body.parts[joint.part2].link, placed[joint.part1].position,
                         axes_of(genes, placed[joint.part1], placed[joint.part2]), &genes});
    }
    body.hinge_of_joint.resize(model.joints.size());
    body.hinge_groups.reserve((plans.size() + HingeGroup::capacity - 1) / HingeGroup::capacity);
    if (physics.solver == Solver::stock) body.constraints.reserve(plans.size());
    for (std::size_t i = 0; i < plans.size(); ++i) {
        const auto place = static_cast<int>(i % HingeGroup::capacity);
        const std::size_t members = std::min<std::size_t>(HingeGroup::capacity, plans.size() - i);
        if (place == 0) body.hinge_groups.emplace_back(std::span{plans}.subspan(i, members), physics.time_step());
        const block::Hinge hinge = body.hinge_of_joint[plans[i].genes->joint].emplace(body.hinge_groups.back(), place);
        if (physics.solver == Solver::stock) {
            body.constraints.emplace_back(hinge, body.rigid_links[body.index_of(*plans[i].parent)],
                                          body.rigid_links[body.index_of(*plans[i].child)]);
        }
    }
}

void add_sticks(Body& body, const Model& model, std::span<const Part> placed) {
    const auto add = [&](int first, int second) {
        block::Link& link = *body.parts[second].link;
        body.sticks.push_back({{link.local_point(placed[first].position), link.local_point(placed[second].position)},
                               {first, second},
                               &link,
                               static_cast<float>(placed[second].friction)});
    };
    body.sticks.reserve(model.joints.size());
    for (const Joint& joint : model.joints) add(joint.part1, joint.part2);
    if (body.parts.size() == 1) add(0, 0);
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
        const float length = simd::length(to - from);
        const simd::Float4 along = length > 1e-6F ? (to - from) / length : simd::Float4{1, 0, 0, 0};
        btCapsuleShapeX& capsule = body.capsules.emplace_back(radius, length);
        capsule.setUserIndex(static_cast<int>(body.capsules.size()) - 1);
        RigidLink& link = body.rigid_links[body.index_of(*stick.link)];
        static_cast<btCompoundShape*>(link.getCollisionShape())
            ->addChildShape(btTransform{to_bullet(block::frame_around(along)), to_bullet(0.5F * (from + to))},
                            &capsule);
        link.radius = std::max(link.radius, std::max(simd::length(from), simd::length(to)) + radius);
    }
}

void add_hulls(Body& body, const Model& model, const BodyLayout& layout, std::span<const Part> placed, bool sinks) {
    for (block::Link& link : body.links) body.hulls.emplace_back(link);
    for (const auto& [part, link] : layout.masses) {
        const double buoyancy = placed[part].buoyancy;
        body.hulls[link].add_mass(placed[part].position, 1, sinks ? buoyancy : 1 / buoyancy);
    }
    for (const Joint& joint : model.joints)
        body.hulls[layout.link_of_part[joint.part2]].add_stick(placed[joint.part1].position,
                                                               placed[joint.part2].position);
}

}  // namespace

std::unique_ptr<Body> build_creature(const Model& model, const BodyLayout& layout, std::span<const Part> placed,
                                     const WorldSettings& world, const PhysicsSettings& physics) {
    auto body = std::make_unique<Body>(Body::creature);
    add_links(*body, layout, placed);
    add_parts(*body, layout, placed);
    if (physics.solver == Solver::block) add_footings(*body, layout, placed, world.friction);
    add_hinges(*body, model, layout, placed, physics);
    add_sticks(*body, model, placed);
    add_shapes(*body, static_cast<float>(physics.stick_radius));
    if (world.water_level) add_hulls(*body, model, layout, placed, world.buoyancy_sinks);
    return body;
}

}  // namespace phasmid::bullet
