#include "physics/bullet/stock_solver.h"

#include <algorithm>
#include <cmath>

namespace phasmid::bullet {

void StockSolver::convertJoints(btTypedConstraint** constraints, int count, const btContactSolverInfo& info) {
    btSequentialImpulseConstraintSolver::convertJoints(constraints, count, info);
    // Bullet leaves a row's softness out of its effective mass, which makes a row as soft as a muscle diverge.
    for (int i = 0; i < m_tmpSolverNonContactConstraintPool.size(); ++i) {
        btSolverConstraint& row = m_tmpSolverNonContactConstraintPool[i];
        if (row.m_cfm == 0) continue;
        const btScalar scale = 1 / (1 + row.m_cfm * row.m_jacDiagABInv);
        row.m_jacDiagABInv *= scale;
        row.m_rhs *= scale;
        row.m_cfm *= row.m_jacDiagABInv;
    }
}

void StockSolver::convertContacts(btPersistentManifold** manifolds, int count, const btContactSolverInfo& info) {
    btSequentialImpulseConstraintSolver::convertContacts(manifolds, count, info);
    // A contact has one row of friction along its slip and one across it, each with the whole coefficient. Coulomb's
    // law gives a sliding point no grip across, and with that grip a runner's feet cannot turn as they land.
    constexpr btScalar sticking_speed = 0.01F;  // m/s
    for (int i = 0; i < m_tmpSolverContactFrictionConstraintPool.size(); i += 2) {
        const btSolverConstraint& along = m_tmpSolverContactFrictionConstraintPool[i];
        const btScalar slip = std::abs(along.m_rhs / along.m_jacDiagABInv);
        m_tmpSolverContactFrictionConstraintPool[i + 1].m_friction *= sticking_speed / std::max(slip, sticking_speed);
    }
}

}  // namespace phasmid::bullet
