#pragma once

#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>

namespace phasmid {

/// Bullet's own solver, with its soft rows corrected. It is the reference for the block solver.
class StockSolver final : public btSequentialImpulseConstraintSolver {
protected:
    void convertBodies(btCollisionObject** bodies, int count, const btContactSolverInfo& info) override;
    void convertJoints(btTypedConstraint** constraints, int count, const btContactSolverInfo& info) override;
};

}  // namespace phasmid
