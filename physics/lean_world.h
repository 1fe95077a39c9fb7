#pragma once

#include <memory>
#include <vector>

#include <BulletDynamics/ConstraintSolver/btConstraintSolver.h>
#include <BulletDynamics/Dynamics/btDiscreteDynamicsWorld.h>

#include "physics/rig.h"

namespace phasmid {

/// A Bullet world for bodies that touch nothing but flat ground. It needs no broadphase, no collision shapes and no
/// islands: contacts are fed by hand, and everything is solved as one group.
class LeanWorld final : public btDiscreteDynamicsWorld {
public:
    LeanWorld(const WorldSettings& world, const PhysicsSettings& physics);

    Rig& add(const Model& model, const Vec3& spot);

    /// `substeps` physics steps, with this much drag per second on every link's velocity and spin.
    void step(double drag);

protected:
    void internalSingleStepSimulation(btScalar dt) override;
    void predictUnconstraintMotion(btScalar dt) override;
    void integrateTransforms(btScalar dt) override;

private:
    LeanWorld(const WorldSettings& world, const PhysicsSettings& physics, std::unique_ptr<btConstraintSolver> solver);

    WorldSettings world_;
    PhysicsSettings physics_;
    std::unique_ptr<btConstraintSolver> solver_;
    btRigidBody ground_{0, nullptr, nullptr};
    std::vector<std::unique_ptr<Rig>> rigs_;
    std::vector<btCollisionObject*> links_;
    std::vector<btTypedConstraint*> hinges_;
    std::vector<btPersistentManifold*> manifolds_;
    float drag_ = 0;
};

}  // namespace phasmid
