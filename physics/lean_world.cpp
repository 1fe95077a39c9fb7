#include "physics/lean_world.h"

#include "physics/block_solver.h"
#include "physics/stock_solver.h"

namespace phasmid {
namespace {

std::unique_ptr<btConstraintSolver> make_solver(Solver solver) {
    if (solver == Solver::block) return std::make_unique<BlockSolver>();
    return std::make_unique<StockSolver>();
}

}  // namespace

LeanWorld::LeanWorld(const WorldSettings& world, const PhysicsSettings& physics)
    : LeanWorld(world, physics, make_solver(physics.solver)) {}

LeanWorld::LeanWorld(const WorldSettings& world, const PhysicsSettings& physics,
                     std::unique_ptr<btConstraintSolver> solver)
    : btDiscreteDynamicsWorld(nullptr, nullptr, solver.get(), nullptr),
      world_(world),
      physics_(physics),
      solver_(std::move(solver)) {
    m_solverInfo.m_timeStep = static_cast<float>(step_seconds / physics.substeps);
    m_solverInfo.m_numIterations =
        physics.solver == Solver::block ? physics.block_iterations : physics.stock_iterations;
    m_solverInfo.m_erp = m_solverInfo.m_erp2 = error_reduction;
    m_solverInfo.m_warmstartingFactor = 0.85F;
    m_solverInfo.m_splitImpulse = 0;
    m_solverInfo.m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
}

Rig& LeanWorld::add(const Model& model, const Vec3& spot) {
    Rig& rig = *rigs_.emplace_back(std::make_unique<Rig>(model, spot, world_, physics_, ground_));
    for (Link& link : rig.links) links_.push_back(&link);
    for (Hinge& hinge : rig.hinges) hinges_.push_back(&hinge);
    manifolds_.reserve(manifolds_.capacity() + rig.parts.size());
    solver_->prepareSolve(static_cast<int>(links_.size()), static_cast<int>(manifolds_.capacity()));
    return rig;
}

void LeanWorld::step(double drag) {
    drag_ = static_cast<float>(drag);
    for (int i = 0; i < physics_.substeps && !links_.empty(); ++i)
        internalSingleStepSimulation(m_solverInfo.m_timeStep);
}

void LeanWorld::internalSingleStepSimulation(btScalar dt) {
    predictUnconstraintMotion(dt);
    for (btTypedConstraint* hinge : hinges_) static_cast<Hinge*>(hinge)->prepare(dt);

    manifolds_.clear();
    for (const auto& rig : rigs_) {
        for (std::size_t i = 0; i < rig->parts.size(); ++i) {
            if (auto* manifold = rig->contacts[i].update(rig->parts[i].position)) manifolds_.push_back(manifold);
        }
    }
    solver_->solveGroup(links_.data(), static_cast<int>(links_.size()), manifolds_.data(),
                        static_cast<int>(manifolds_.size()), hinges_.data(), static_cast<int>(hinges_.size()),
                        m_solverInfo, nullptr, nullptr);
    integrateTransforms(dt);
}

void LeanWorld::predictUnconstraintMotion(btScalar dt) {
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

void LeanWorld::integrateTransforms(btScalar dt) {
    for (btCollisionObject* link : links_) static_cast<Link*>(link)->advance(dt);
    for (const auto& rig : rigs_) rig->locate_parts();
}

}  // namespace phasmid
