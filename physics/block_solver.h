#pragma once

#include <vector>

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>
#include <BulletDynamics/ConstraintSolver/btConstraintSolver.h>

#include "physics/blocks.h"

namespace phasmid {

/// Gauss-Seidel over whole hinges and whole contacts, where Bullet's solver goes row by row. Each is started from its
/// impulse of the last step. Every body must be a `Link`, every constraint a `Hinge`, and every manifold must pair a
/// link with something static.
class BlockSolver final : public btConstraintSolver {
public:
    void prepareSolve(int /*body_count*/, int manifold_count) override {
        contacts_.reserve(manifold_count * MANIFOLD_CACHE_SIZE);
    }
    btScalar solveGroup(btCollisionObject** bodies, int body_count, btPersistentManifold** manifolds,
                        int manifold_count, btTypedConstraint** constraints, int constraint_count,
                        const btContactSolverInfo& info, btIDebugDraw* drawer, btDispatcher* dispatcher) override;
    void reset() override {}
    [[nodiscard]] btConstraintSolverType getSolverType() const override { return BT_BLOCK_SOLVER; }

private:
    // Scratch space, which only ever grows.
    std::vector<blocks::Motion> motions_;
    std::vector<blocks::HingeBlock> hinges_;
    std::vector<blocks::ContactBlock> contacts_;
};

}  // namespace phasmid
