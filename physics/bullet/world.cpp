#include "physics/bullet/world.h"

#include <algorithm>
#include <utility>

#include "physics/block/stages.h"
#include "physics/bullet/building.h"
#include "physics/bullet/queries.h"
#include "physics/bullet/stick_collider.h"

namespace phasmid::bullet {
namespace {

/// Bullet's pools would take megabytes for each life, and the narrowphase has only a few algorithms in use at once.
btDefaultCollisionConstructionInfo with_small_pools() {
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = 4;
    info.m_defaultMaxCollisionAlgorithmPoolSize = 32;
    return info;
}

bool cuts_object(World& world, const Model& model, std::span<const Part> placed) {
    const auto is_inside = [&](const Vec3& point) { return clearance_from_objects(world, point) < -contact_height; };
    const auto is_cut = [&](const Joint& joint) {
        const Vec3& from = placed[joint.part1].position;
        return cast_ray(world, from, placed[joint.part2].position, any_object).has_value();
    };
    return std::ranges::any_of(placed, is_inside, &Part::position) || std::ranges::any_of(model.joints, is_cut);
}

}  // namespace

WorldContents::WorldContents(const WorldSettings& world, const PhysicsSettings& physics)
    : Engine(world, physics), configuration(with_small_pools()) {
    dispatcher.setDispatcherFlags(0);  // Or a contact's reach would depend on the size of the shapes.
}

World::World(const WorldSettings& world, const PhysicsSettings& physics)
    : WorldContents(world, physics),
      btDiscreteDynamicsWorld(&dispatcher, &broadphase, nullptr, &configuration),
      narrowphase(*this, world, physics) {
    m_solverInfo.m_timeStep = physics.time_step();
    Body& ground = *fixtures.emplace_back(build_ground(*this));
    ground.serial = next_serial_++;
    for (RigidLink& link : ground.rigid_links) addRigidBody(&link, Body::ground, Body::creature | Body::loose_object);
}

std::unique_ptr<Body> World::build(const Model& model, const BodyLayout& layout, std::span<const Part> placed) const {
    std::unique_ptr<Body> body = build_creature(model, layout, placed, *this);
    if (physics().self_collision) StickCollider{settings(), physics()}.note_overlaps(*body);
    return body;
}

Body& World::admit(std::unique_ptr<Body> body) {
    are_creatures_fresh_ = false;
    body->serial = next_serial_++;
    body->update_outline();
    for (RigidLink& link : body->rigid_links) {
        link.tell_bullet(0);
        addRigidBody(&link, body->kind, partners_of(*body));
    }
    has_objects_ = has_objects_ || body->kind != Body::creature;
    make_room_for(*body);
    return *(body->moves() ? movers : fixtures).emplace_back(std::move(body));
}

Body* World::admit(std::unique_ptr<Body> body, const BodyState& state) {
    if (!body->fits(state)) return nullptr;
    body->take_state(state);
    return &admit(std::move(body));
}

Body& World::add(const Model& model, const BodyLayout& layout, const Birthplace& place) {
    constexpr double lift = 0.1;
    std::vector<Part> placed = place_for_birth(model.parts, place, settings(), terrain);
    while (has_objects() && cuts_object(*this, model, placed)) {
        for (Part& part : placed) part.position.z += lift;
    }
    return admit(build(model, layout, placed));
}

Body* World::add(const Model& model, const BodyLayout& layout, const BodyState& state) {
    return admit(build(model, layout, model.parts), state);
}

Body* World::add(const Object& object, const BodyState& state) {
    return admit(build_object(object, *this), state);
}

void World::remove(const phasmid::Body& body) {
    const auto place =
        std::ranges::find_if(movers, [&](const std::unique_ptr<Body>& one) { return one.get() == &body; });
    for (RigidLink& link : (*place)->rigid_links) removeRigidBody(&link);
    movers.erase(place);
}

void World::step(double extra_drag) {
    extra_drag_ = extra_drag;
    for (const std::unique_ptr<Body>& body : fixtures) {
        if (body->grip) drag_fixture(*body);
    }
    advance();
    are_creatures_fresh_ = false;
    if (has_objects()) refresh(Body::loose_object);
}

/// It slides over the ground, and what is in its way is eased out of it.
void World::drag_fixture(Body& body) {
    block::Link& link = body.links().front();
    const Vec3 from = exact_centre(link);
    Vec3 to = from + step_seconds * to_vec(hand_velocity(link.centre, body.grip->target));
    to.z = from.z + terrain.height(to.x, to.y) - terrain.height(from.x, from.y);
    set_centre(link, to);
    body.locate();
    body.rigid_links.front().tell_bullet(0);
    set_bounds(body.rigid_links.front(), body.rigid_links.front().bounds);
}

void World::refresh(int kinds) {
    for (const std::unique_ptr<Body>& body : movers) {
        if ((body->kind & kinds) == 0) continue;
        for (RigidLink& link : body->rigid_links) {
            link.tell_bullet(0);
            set_bounds(link, link.bounds);
        }
    }
}

void World::refresh_creatures() {
    if (!std::exchange(are_creatures_fresh_, true)) refresh(Body::creature);
}

void World::set_bounds(RigidLink& link, const block::Box& box) {
    if (link.speed < hopeless_speed && box.is_finite())
        broadphase.setAabb(link.getBroadphaseHandle(), to_bullet(box.low), to_bullet(box.high), &dispatcher);
}

void World::step_active() {
    for (Body* body : active) body->begin_step(extra_drag_);
    for (int i = 0; i < physics().substeps; ++i) internalSingleStepSimulation(m_solverInfo.m_timeStep);
    for (Body* body : active) body->end_step();
}

void World::internalSingleStepSimulation(btScalar dt) {
    predictUnconstraintMotion(dt);
    performDiscreteCollisionDetection();
    solveConstraints(m_solverInfo);
    integrateTransforms(dt);
}

void World::predictUnconstraintMotion(btScalar dt) {
    for (Body* body : active) {
        body->apply_grip(dt);
        block::apply_forces<float>(body->own_rack());
    }
}

void World::integrateTransforms(btScalar /*dt*/) {
    for (Body* body : active) {
        block::advance_links<float>(body->own_rack());
        block::locate_parts<float>(body->own_rack());
    }
}

}  // namespace phasmid::bullet
