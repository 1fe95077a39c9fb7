#include "physics/bullet/block_world.h"

#include <algorithm>

namespace phasmid::bullet {
namespace {

// In m. They allow for what a body gains in speed within a step, which is more for an object that is struck.
constexpr float outline_room = 0.05F;
constexpr float object_room = 0.5F;

/// Lists the objects that a body leads, and the ground if it is an object itself.
struct NeighbourSearch final : btBroadphaseAabbCallback {
    explicit NeighbourSearch(Body& around) : body(&around) { around.neighbours.clear(); }

    bool process(const btBroadphaseProxy* proxy) override {
        const int kind = proxy->m_collisionFilterGroup;
        if (kind == Body::creature || (kind == Body::ground && body->kind == Body::creature)) return true;
        if (RigidLink& link = RigidLink::of(*proxy); leads(*body, *link.body)) body->neighbours.push_back(&link);
        return true;
    }

    Body* body;
};

/// Among bodies that are in the order of their serials.
int place_among(const auto& bodies, const Body& body) {
    const auto serial_of = [](const auto& pointer) { return pointer->serial; };
    return static_cast<int>(std::ranges::lower_bound(bodies, body.serial, {}, serial_of) - bodies.begin());
}

}  // namespace

BlockWorld::BlockWorld(const WorldSettings& world, const PhysicsSettings& physics)
    : World(world, physics), sticks_(world, physics) {
    broadphase.m_deferedcollide = true;  // It is asked what is in a box, and never for all its pairs.
}

void BlockWorld::make_room_for(Body& body) {
    solver_.make_room(body.own_rack());
}

void BlockWorld::advance() {
    if (!settings().is_shared && !has_objects()) {
        for (const std::unique_ptr<Body>& body : movers) {
            active.assign(1, body.get());
            near_.clear();
            step_active();
        }
        return;
    }
    find_meetings();
    if (has_objects()) find_neighbours();
    for (const block::Islands::Island& party : parties_.find(static_cast<int>(movers.size()), candidate_pairs_))
        step_party(party);
}

void BlockWorld::find_meetings() {
    const float margin = static_cast<float>(physics().stick_radius) + block::contact_margin / 2 + outline_room;
    outlines_.clear();
    candidate_pairs_.clear();
    for (const std::unique_ptr<Body>& body : movers) outlines_.push_back(body->outline.grown(margin));
    if (!settings().is_shared) return;
    const std::span<const block::IndexPair> overlaps =
        sweep_.find_overlaps(outlines_, static_cast<float>(settings().landscape.period()));
    candidate_pairs_.assign(overlaps.begin(), overlaps.end());
}

void BlockWorld::find_neighbours() {
    for (std::size_t i = 0; i < movers.size(); ++i) {
        if (movers[i]->kind != Body::loose_object) continue;
        RigidLink& link = movers[i]->rigid_links.front();
        link.tell_bullet(static_cast<float>(step_seconds));
        set_bounds(link, outlines_[i] = link.bounds);
    }
    for (int i = 0; i < std::ssize(movers); ++i) {
        NeighbourSearch search{*movers[i]};
        const block::Box box = outlines_[i].grown(object_room);
        if (box.is_finite()) broadphase.aabbTest(to_bullet(box.low), to_bullet(box.high), search);
        // Bullet's boxes are larger by an amount that depends on the past, and no result may.
        std::erase_if(movers[i]->neighbours, [&](const RigidLink* link) { return !box.overlaps(link->bounds); });
        for (const RigidLink* link : movers[i]->neighbours) {
            if (link->body->moves()) candidate_pairs_.emplace_back(i, place_among(movers, *link->body));
        }
    }
}

void BlockWorld::step_party(const block::Islands::Island& party) {
    const auto member = [&](int body) {
        return static_cast<int>(std::ranges::lower_bound(party.bodies, body) - party.bodies.begin());
    };
    active.clear();
    near_.clear();
    for (const int body : party.bodies) active.push_back(movers[body].get());
    for (const int pair : party.pairs)
        near_.emplace_back(member(candidate_pairs_[pair].first), member(candidate_pairs_[pair].second));
    if (near_.empty() && !physics().self_collision) active.front()->stick_impulses.clear();
    step_active();
    for (Body* body : active) body->update_outline();
}

void BlockWorld::performDiscreteCollisionDetection() {
    touching_.clear();
    if (!near_.empty() || physics().self_collision) {
        const std::span<const block::IndexPair> found = sticks_.find_contacts(active, near_, m_solverInfo.m_timeStep);
        touching_.assign(found.begin(), found.end());
    }
    if (has_objects()) touch_neighbours();
}

void BlockWorld::touch_neighbours() {
    for (Body* body : active) {
        if (body->kind == Body::creature && body->neighbours.empty()) continue;
        for (RigidLink& link : body->rigid_links) link.tell_bullet(m_solverInfo.m_timeStep);
    }
    for (int i = 0; i < std::ssize(active); ++i) {
        Body& body = *active[i];
        link_pairs_.clear();
        for (RigidLink* neighbour : body.neighbours) {
            for (RigidLink& link : body.rigid_links) link_pairs_.emplace_back(&link, neighbour);
        }
        narrowphase.find_touches(body, link_pairs_);
        for (const Body::Touch& touch : body.touches) {
            if (touch.contact.other != nullptr) touching_.emplace_back(i, place_among(active, *touch.other->body));
        }
    }
}

void BlockWorld::solveConstraints(btContactSolverInfo& /*info*/) {
    if (near_.empty() && !physics().self_collision) return solve({.bodies = std::array{0}});
    for (const block::Islands::Island& island : islands_.find(static_cast<int>(active.size()), touching_))
        solve(island);
    sticks_.keep_impulses(active);
}

void BlockWorld::solve(const block::Islands::Island& island) {
    problem_.bodies.clear();
    problem_.contacts.clear();
    problem_.of_objects.clear();
    for (const int pair : island.pairs) {
        if (pair < std::ssize(sticks_.contacts())) problem_.contacts.push_back(&sticks_.contacts()[pair]);
    }
    for (const int member : island.bodies) {
        Body& body = *active[member];
        problem_.bodies.push_back(&body.own_rack());
        for (Body::Touch& touch : body.touches)
            (body.kind == Body::creature ? problem_.contacts : problem_.of_objects).push_back(&touch.contact);
    }
    solver_.solve(problem_);
}

}  // namespace phasmid::bullet
