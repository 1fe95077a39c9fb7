// A hinge and its muscles, as six rows for Bullet's solver.
#pragma once

#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>

#include "physics/block/hinge.h"

namespace phasmid::bullet {

class HingeConstraint final : public btTypedConstraint {
public:
    HingeConstraint(btRigidBody& parent, btRigidBody& child) : btTypedConstraint(MAX_CONSTRAINT_TYPE, parent, child) {}

    void getInfo1(btConstraintInfo1* info) override;
    void getInfo2(btConstraintInfo2* info) override;
    void setParam(int /*number*/, btScalar /*value*/, int /*axis*/) override {}
    [[nodiscard]] btScalar getParam(int /*number*/, int /*axis*/) const override { return 0; }

    block::HingeRows<float> rows;  ///< For this physics step.
};

}  // namespace phasmid::bullet
