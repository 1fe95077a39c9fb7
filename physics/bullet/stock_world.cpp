#include "physics/bullet/stock_world.h"

#include <algorithm>

#include "physics/block/stages.h"

namespace phasmid::bullet {

StockWorld::StockWorld(const WorldSettings& world, const PhysicsSettings& physics) : World(world, physics) {
    m_solverInfo.m_numIterations = physics.stock_iterations;
    m_solverInfo.m_erp = m_solverInfo.m_erp2 = block::error_reduction;
    m_solverInfo.m_warmstartingFactor = block::warm_start;
    m_solverInfo.m_splitImpulse = 0;
    m_solverInfo.m_leastSquaresResidualThreshold = -1;  // Or one body could end the passes for all.
    m_solverInfo.m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
}

int StockWorld::partners_of(const Body& body) const {
    const bool meets_sticks = body.kind != Body::creature || settings().is_shared || physics().self_collision;
    return Body::loose_object | (meets_sticks ? Body::creature : 0) |
           (body.moves() ? Body::ground | Body::fixed_object : 0);
}

void StockWorld::make_room_for(Body& body) {
    const auto parts = static_cast<std::size_t>(body.part_count());
    body.touches.reserve(parts);
    narrowphase.reserve(parts);
    manifolds_.reserve(parts);
    if (spare_manifolds_.size() < parts) spare_manifolds_.resize(parts);
}

void StockWorld::advance() {
    active.clear();
    for (const std::unique_ptr<Body>& body : movers) active.push_back(body.get());
    step_active();
}

void StockWorld::performDiscreteCollisionDetection() {
    for (Body* body : active) {
        for (RigidLink& link : body->rigid_links) {
            link.tell_bullet(m_solverInfo.m_timeStep);
            set_bounds(link, link.bounds);
        }
    }
    computeOverlappingPairs();

    pairs_.clear();
    const btBroadphasePairArray& found = getPairCache()->getOverlappingPairArray();
    for (int i = 0; i < found.size(); ++i) {
        RigidLink* a = &RigidLink::of(*found[i].m_pProxy0);
        RigidLink* b = &RigidLink::of(*found[i].m_pProxy1);
        const bool are_creatures = a->body->kind == Body::creature && b->body->kind == Body::creature;
        if (are_creatures && !(a->body == b->body ? physics().self_collision : settings().is_shared)) continue;
        if (a->body == b->body ? b < a : leads(*b->body, *a->body)) std::swap(a, b);
        pairs_.emplace_back(a, b);
    }
    const auto leader = [](const std::pair<RigidLink*, RigidLink*>& pair) { return pair.first->body->serial; };
    std::ranges::sort(pairs_, {}, leader);
    for (Body* body : active)
        narrowphase.find_touches(*body, std::ranges::equal_range(pairs_, body->serial, {}, leader));
}

void StockWorld::add_manifold(const Body::Touch& touch) {
    if (manifolds_.size() == spare_manifolds_.size()) spare_manifolds_.emplace_back();
    btPersistentManifold& manifold = *manifolds_.emplace_back(&spare_manifolds_[manifolds_.size()]);
    manifold.setBodies(touch.own, touch.other);
    manifold.setContactProcessingThreshold(BT_LARGE_FLOAT);
    manifold.setNumContacts(1);

    const block::Contact& contact = touch.contact;
    const btVector3 unused{0, 0, 0};
    btManifoldPoint& point = manifold.getContactPoint(0);
    point = {unused, unused, to_bullet(contact.normal), contact.distance};
    point.m_positionWorldOnA = point.m_positionWorldOnB = to_bullet(contact.position);
    point.m_combinedFriction = contact.friction;
    point.m_appliedImpulse = dot(contact.impulse, contact.normal);
}

void StockWorld::solveConstraints(btContactSolverInfo& info) {
    links_.clear();
    hinges_.clear();
    manifolds_.clear();
    for (Body* body : active) {
        auto constraint = body->constraints.begin();
        block::prepare_hinges<float>(body->own_rack(), [&](const auto& /*hinge*/, const block::HingeRows<float>& rows,
                                                           const auto&... /*links*/) { (constraint++)->rows = rows; });
        for (RigidLink& link : body->rigid_links) links_.push_back(&link);
        for (HingeConstraint& hinge : body->constraints) hinges_.push_back(&hinge);
        for (const Body::Touch& touch : body->touches) add_manifold(touch);
    }
    if (links_.empty()) return;
    solver_.solveGroup(links_.data(), static_cast<int>(links_.size()), manifolds_.data(),
                       static_cast<int>(manifolds_.size()), hinges_.data(), static_cast<int>(hinges_.size()), info,
                       nullptr, &dispatcher);

    auto manifold = manifolds_.begin();
    for (Body* body : active) {
        for (RigidLink& link : body->rigid_links) link.read_from_bullet();
        // Bullet starts only the normal row from its last impulse.
        for (Body::Touch& touch : body->touches)
            touch.contact.impulse = touch.contact.normal * (*manifold++)->getContactPoint(0).m_appliedImpulse;
    }
}

}  // namespace phasmid::bullet
