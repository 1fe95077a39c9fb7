#pragma once

#include <BulletDynamics/ConstraintSolver/btSequentialImpulseConstraintSolver.h>

namespace phasmid::bullet {

/// Bullet's own solver, with two corrections to its rows, so that they state the same laws as ours.
class StockSolver final : public btSequentialImpulseConstraintSolver {
protected:
    void convertContacts(btPersistentManifold** manifolds, int count, const btContactSolverInfo& info) override;
    void convertJoints(btTypedConstraint** constraints, int count, const btContactSolverInfo& info) override;
};

}  // namespace phasmid::bullet
