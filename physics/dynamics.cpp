#include "physics/dynamics.h"

#include "physics/block_solver.h"
#include "physics/stock_solver.h"

namespace phasmid {
namespace {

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

Rig& Dynamics::add(const Model& model, const Birthplace& place) {
    Rig& rig = *rigs_.emplace_back(
        std::make_unique<Rig>(model, place_for_birth(model.parts, place, world_, terrain_), world_, physics_, ground_));
    rig.locate_parts(terrain_, m_solverInfo.m_timeStep);
    if (collider_) collider_->add(rig);
    manifolds_.reserve(rig.parts.size());
    solver_->prepareSolve(static_cast<int>(rig.links.size()), static_cast<int>(rig.parts.size()));
    return rig;
}

void Dynamics::step(double extra_drag) {
    drag_ = static_cast<float>(world_.drag + extra_drag);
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
    predictUnconstraintMotion(dt);
    if (collider_ || found_.size() != rigs_.size()) {
        islands_.reset(static_cast<int>(rigs_.size()));
        if (collider_) collider_->find_contacts(islands_, dt);
        found_ = islands_.find();
    }
    for (const Islands::Island& island : found_) solve(island, dt);
    integrateTransforms(dt);
}

void Dynamics::solve(const Islands::Island& island, float dt) {
    links_.clear();
    hinges_.clear();
    manifolds_.assign(island.manifolds.begin(), island.manifolds.end());
    for (const int body : island.bodies) {
        Rig& rig = *rigs_[body];
        HingeGroup::prepare_all(rig.hinge_groups, physics_, dt);
        links_.insert(links_.end(), rig.link_list.begin(), rig.link_list.end());
        hinges_.insert(hinges_.end(), rig.hinge_list.begin(), rig.hinge_list.end());
        for (GroundContact& contact : rig.contacts) {
            if (btPersistentManifold* manifold = contact.manifold()) manifolds_.push_back(manifold);
        }
    }
    if (links_.empty()) return;
    solver_->solveGroup(links_.data(), static_cast<int>(links_.size()), manifolds_.data(),
                        static_cast<int>(manifolds_.size()), hinges_.data(), static_cast<int>(hinges_.size()),
                        m_solverInfo, nullptr, nullptr);
}

void Dynamics::predictUnconstraintMotion(btScalar dt) {
    const float kept = 1 / (1 + drag_ * dt);
    const simd::Float4 fall{0, 0, static_cast<float>(-world_.gravity * dt), 0};
    for (const auto& rig : rigs_) {
        // Water comes first, or its drag would see the fall that buoyancy is about to cancel.
        for (const Hull& hull : rig->hulls) hull.apply(world_, dt);
        if (rig->grip) rig->apply_grip(dt);
        for (Link* link : rig->link_list) link->set_motion((link->velocity() + fall) * kept, link->spin() * kept);
    }
}

void Dynamics::integrateTransforms(btScalar dt) {
    for (const auto& rig : rigs_) {
        LinkGroup::advance_all(rig->link_groups, dt, physics_.instructions);
        if (world_.landscape.border == Border::wrap) rig->wrap_around(world_.landscape.size);
        rig->locate_parts(terrain_, dt);
    }
}

}  // namespace phasmid
