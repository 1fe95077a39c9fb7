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
    for (Link& link : rig.links) links_.push_back(&link);
    for (Hinge& hinge : rig.hinges) hinges_.push_back(&hinge);
    if (collider_) collider_->add(rig);
    manifolds_.reserve(part_count_ += rig.parts.size());
    solver_->prepareSolve(static_cast<int>(links_.size()), static_cast<int>(part_count_));
    return rig;
}

void Dynamics::step(double extra_drag) {
    drag_ = static_cast<float>(world_.drag + extra_drag);
    for (int i = 0; i < physics_.substeps && !links_.empty(); ++i)
        internalSingleStepSimulation(m_solverInfo.m_timeStep);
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
    manifolds_.clear();
    if (collider_) collider_->find_contacts(manifolds_, dt);
    for (const auto& rig : rigs_) {
        HingeGroup::prepare_all(rig->hinge_groups, physics_, dt);
        for (GroundContact& contact : rig->contacts) {
            if (btPersistentManifold* manifold = contact.manifold()) manifolds_.push_back(manifold);
        }
    }
    solver_->solveGroup(links_.data(), static_cast<int>(links_.size()), manifolds_.data(),
                        static_cast<int>(manifolds_.size()), hinges_.data(), static_cast<int>(hinges_.size()),
                        m_solverInfo, nullptr, nullptr);
    integrateTransforms(dt);
}

void Dynamics::predictUnconstraintMotion(btScalar dt) {
    // Water comes first, or its drag would see the fall that buoyancy is about to cancel.
    for (const auto& rig : rigs_) {
        for (const Hull& hull : rig->hulls) hull.apply(world_, dt);
        if (rig->grip) rig->apply_grip(dt);
    }
    const float kept = 1 / (1 + drag_ * dt);
    const simd::Float4 fall{0, 0, static_cast<float>(-world_.gravity * dt), 0};
    for (btCollisionObject* object : links_) {
        auto& link = static_cast<Link&>(*object);
        link.set_motion((link.velocity() + fall) * kept, link.spin() * kept);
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
