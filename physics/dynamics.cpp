#include "physics/dynamics.h"

#include <algorithm>

#include "physics/block_solver.h"
#include "physics/rig_state.h"
#include "physics/stock_solver.h"

namespace phasmid {
namespace {

/// In m. It allows for what a body gains in speed within a step.
constexpr float outline_room = 0.05F;

/// Up to this many bodies stay in the cache from step to step, and prefetching them costs more than it saves.
constexpr std::size_t crowd_in_cache = 128;
/// Of one party. More would push each other out of the cache.
constexpr std::size_t most_prefetched = 16;

std::unique_ptr<btConstraintSolver> make_solver(const PhysicsSettings& physics) {
    if (physics.solver == Solver::block) return std::make_unique<BlockSolver>(physics.instructions);
    return std::make_unique<StockSolver>();
}

}  // namespace

Dynamics::Dynamics(const WorldSettings& world, const PhysicsSettings& physics)
    : Dynamics(world, physics, make_solver(physics)) {}

Dynamics::Dynamics(const WorldSettings& world, const PhysicsSettings& physics,
                   std::unique_ptr<btConstraintSolver> solver)
    : btDiscreteDynamicsWorld(nullptr, nullptr, solver.get(), nullptr),
      world_(world),
      physics_(physics),
      terrain_(world.landscape),
      solver_(std::move(solver)) {
    if (world.is_shared || physics.self_collision) collider_ = std::make_unique<Collider>(world, physics);
    m_solverInfo.m_timeStep = physics.time_step();
    m_solverInfo.m_numIterations =
        physics.solver == Solver::block ? physics.block_iterations : physics.stock_iterations;
    m_solverInfo.m_erp = m_solverInfo.m_erp2 = error_reduction;
    m_solverInfo.m_warmstartingFactor = 0.85F;
    m_solverInfo.m_splitImpulse = 0;
    m_solverInfo.m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
}

std::unique_ptr<Rig> Dynamics::make_rig(const Model& model, std::span<const Part> placed) {
    auto rig = std::make_unique<Rig>(model, placed, world_, physics_, ground_);
    if (collider_) collider_->note_overlaps(*rig);
    return rig;
}

Rig& Dynamics::admit(std::unique_ptr<Rig> rig) {
    rig->serial = next_serial_++;
    if (world_.is_shared) rig->draw_outline();
    manifolds_.reserve(rig->parts.size());
    solver_->prepareSolve(static_cast<int>(rig->links.size()), static_cast<int>(rig->parts.size()));
    return *rigs_.emplace_back(std::move(rig));
}

Rig& Dynamics::add(const Model& model, const Birthplace& place) {
    std::unique_ptr<Rig> rig = make_rig(model, place_for_birth(model.parts, place, world_, terrain_));
    rig->locate_parts(terrain_, m_solverInfo.m_timeStep);
    return admit(std::move(rig));
}

Rig* Dynamics::add(const Model& model, const BodyState& state) {
    std::unique_ptr<Rig> rig = make_rig(model, model.parts);
    if (!fits(state, *rig)) return nullptr;
    take_state(*rig, state, terrain_, m_solverInfo.m_timeStep);
    return &admit(std::move(rig));
}

void Dynamics::remove(const Rig& rig) {
    std::erase_if(rigs_, [gone = &rig](const std::unique_ptr<Rig>& other) { return other.get() == gone; });
}

void Dynamics::step(double extra_drag) {
    drag_ = static_cast<float>(world_.drag + extra_drag);
    if (world_.is_shared) return step_crowd();
    for (const auto& rig : rigs_) {
        party_.assign(1, rig.get());
        step_party();
    }
}

void Dynamics::step_crowd() {
    const float margin = static_cast<float>(physics_.stick_radius) + contact_margin / 2 + outline_room;
    outlines_.clear();
    for (const auto& rig : rigs_) outlines_.push_back(rig->outline.grown(margin));
    const std::span<const IndexPair> pairs = sweep_.find_overlaps(outlines_);

    const std::span<const Islands::Island> parties = parties_.find(static_cast<int>(rigs_.size()), pairs);
    for (std::size_t i = 0; i < parties.size(); ++i) {
        if (rigs_.size() > crowd_in_cache) look_ahead(parties.subspan(i + 1));
        const Islands::Island& party = parties[i];
        const auto member = [&](int body) {
            return static_cast<int>(std::ranges::lower_bound(party.bodies, body) - party.bodies.begin());
        };
        party_.clear();
        near_.clear();
        for (const int body : party.bodies) party_.push_back(rigs_[body].get());
        for (const int pair : party.pairs) near_.emplace_back(member(pairs[pair].first), member(pairs[pair].second));
        if (near_.empty() && !physics_.self_collision) party_.front()->presses.clear();
        step_party();
        for (Rig* rig : party_) rig->draw_outline();
    }
}

void Dynamics::look_ahead(std::span<const Islands::Island> coming) {
    const auto members = [&](std::size_t party) {
        const std::span<const int> all = party < coming.size() ? coming[party].bodies : std::span<const int>{};
        return all.first(std::min(all.size(), most_prefetched));
    };
    ahead_.finish();
    // A rig says where the rest of its body is, so it is needed a turn sooner.
    for (const int body : members(1)) ahead_.add(rigs_[body].get(), sizeof(Rig));
    for (const int body : members(0)) rigs_[body]->list_state(ahead_);
}

void Dynamics::step_party() {
    for (int i = 0; i < physics_.substeps; ++i) internalSingleStepSimulation(m_solverInfo.m_timeStep);
}

double Dynamics::energy() const {
    double sum = 0;
    for (const auto& rig : rigs_) {
        for (const Link& link : rig->links)
            sum += link.kinetic_energy() + link.mass() * world_.gravity * link.exact_centre().z;
        for (const HingeGroup& group : rig->hinge_groups) sum += group.stored_energy();
        for (const Hull& hull : rig->hulls) sum += hull.stored_energy(world_);
    }
    return sum;
}

void Dynamics::internalSingleStepSimulation(btScalar dt) {
    ahead_.fetch_some();
    predictUnconstraintMotion(dt);
    if (near_.empty() && !physics_.self_collision) {
        solve({.bodies = std::array{0}}, dt);
    } else {
        const std::span<const IndexPair> contacts = collider_->find_contacts(party_, near_, dt);
        for (const Islands::Island& island : islands_.find(static_cast<int>(party_.size()), contacts))
            solve(island, dt);
        collider_->keep_impulses(party_);
    }
    integrateTransforms(dt);
}

void Dynamics::solve(const Islands::Island& island, float dt) {
    links_.clear();
    hinges_.clear();
    manifolds_.clear();
    for (const int contact : island.pairs) manifolds_.push_back(collider_->manifold(contact));
    for (const int body : island.bodies) {
        Rig& rig = *party_[body];
        ahead_.fetch_some();
        HingeGroup::prepare_all(rig.hinge_groups, physics_, dt);
        links_.insert(links_.end(), rig.link_list.begin(), rig.link_list.end());
        hinges_.insert(hinges_.end(), rig.hinge_list.begin(), rig.hinge_list.end());
        for (GroundContact& contact : rig.contacts) {
            if (btPersistentManifold* manifold = contact.manifold()) manifolds_.push_back(manifold);
        }
    }
    if (links_.empty()) return;
    ahead_.fetch_some();
    solver_->solveGroup(links_.data(), static_cast<int>(links_.size()), manifolds_.data(),
                        static_cast<int>(manifolds_.size()), hinges_.data(), static_cast<int>(hinges_.size()),
                        m_solverInfo, nullptr, nullptr);
}

void Dynamics::predictUnconstraintMotion(btScalar dt) {
    const float kept = 1 / (1 + drag_ * dt);
    const simd::Float4 fall{0, 0, static_cast<float>(-world_.gravity * dt), 0};
    for (const Rig* rig : party_) {
        // Water comes first, or its drag would see the fall that buoyancy is about to cancel.
        for (const Hull& hull : rig->hulls) hull.apply(world_, dt);
        if (rig->grip) rig->apply_grip(dt);
        for (Link* link : rig->link_list) link->set_motion((link->velocity() + fall) * kept, link->spin() * kept);
    }
}

void Dynamics::integrateTransforms(btScalar dt) {
    for (Rig* rig : party_) {
        ahead_.fetch_some();
        LinkGroup::advance_all(rig->link_groups, dt, physics_.instructions);
        if (world_.landscape.border == Border::wrap) rig->wrap_around(world_.landscape.size);
        ahead_.fetch_some();
        rig->locate_parts(terrain_, dt);
    }
}

}  // namespace phasmid
