#pragma once

#include <vector>

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/ConstraintSolver/btConstraintSolver.h>

#include "physics/contact_block.h"
#include "physics/hinge_block.h"

namespace phasmid {

/// Gauss-Seidel over whole hinges and whole contacts, where Bullet's solver goes row by row. Each is started from its
/// impulse of the last step. Every body must be a `Link`, and every constraint a `Hinge`, with the rest of its group.
/// A manifold's first body must be a link, and its points must have their friction directions.
class BlockSolver final : public btConstraintSolver {
public:
    explicit BlockSolver(Instructions instructions) : instructions_(instructions) {}

    void prepareSolve(int /*body_count*/, int manifold_count) override { contacts_.reserve(manifold_count); }
    btScalar solveGroup(btCollisionObject** bodies, int body_count, btPersistentManifold** manifolds,
                        int manifold_count, btTypedConstraint** constraints, int constraint_count,
                        const btContactSolverInfo& info, btIDebugDraw* drawer, btDispatcher* dispatcher) override;
    void reset() override {}
    [[nodiscard]] btConstraintSolverType getSolverType() const override { return BT_BLOCK_SOLVER; }

private:
    std::span<HingeBlock> set_up(std::span<btTypedConstraint* const> constraints, const btContactSolverInfo& info);
    std::span<ContactBlock> set_up(std::span<btPersistentManifold* const> manifolds, const btContactSolverInfo& info);

    Instructions instructions_;

    // Scratch space, which only ever grows.
    std::vector<Motion> motions_;
    std::vector<HingeBlock> hinges_;
    std::vector<ContactBlock> contacts_;
};

}  // namespace phasmid
