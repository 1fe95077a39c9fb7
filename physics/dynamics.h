#pragma once

#include <memory>
#include <vector>

#include <BulletDynamics/ConstraintSolver/btConstraintSolver.h>
#include <BulletDynamics/Dynamics/btDiscreteDynamicsWorld.h>

#include "physics/birth.h"
#include "physics/collider.h"

namespace phasmid {

/// The Bullet world. It finds its own contacts, and solves each island of touching bodies as one group.
///
/// It is *lean*, with no broadphase, unless the settings let sticks collide. Then it is *full*, and has a `Collider`.
class Dynamics final : public btDiscreteDynamicsWorld {
public:
    Dynamics(const WorldSettings& world, const PhysicsSettings& physics);

    Rig& add(const Model& model, const Birthplace& place);

    /// `substeps` physics steps, with this much drag per second on every link's velocity and spin.
    void step(double extra_drag);

    [[nodiscard]] const WorldSettings& settings() const { return world_; }
    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    [[nodiscard]] double energy() const;

protected:
    void internalSingleStepSimulation(btScalar dt) override;
    void predictUnconstraintMotion(btScalar dt) override;
    void integrateTransforms(btScalar dt) override;

private:
    Dynamics(const WorldSettings& world, const PhysicsSettings& physics, std::unique_ptr<btConstraintSolver> solver);

    void solve(const Islands::Island& island, float dt);

    WorldSettings world_;
    PhysicsSettings physics_;
    Terrain terrain_;
    std::unique_ptr<btConstraintSolver> solver_;
    btRigidBody ground_{0, nullptr, nullptr};
    std::vector<std::unique_ptr<Rig>> rigs_;
    std::unique_ptr<Collider> collider_;
    Islands islands_;
    std::span<const Islands::Island> found_;
    std::vector<btCollisionObject*> links_;  ///< These three are of the island that is being solved.
    std::vector<btTypedConstraint*> hinges_;
    std::vector<btPersistentManifold*> manifolds_;

    float drag_ = 0;
};

}  // namespace phasmid
