#include "physics/stock_solver.h"

#include "physics/link.h"

namespace phasmid {

void StockSolver::convertBodies(btCollisionObject** bodies, int count, const btContactSolverInfo& info) {
    for (int i = 0; i < count; ++i) static_cast<Link*>(bodies[i])->tell_bullet();
    btSequentialImpulseConstraintSolver::convertBodies(bodies, count, info);
}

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

}  // namespace phasmid
