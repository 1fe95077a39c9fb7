#pragma once

#include <memory>
#include <vector>

#include <BulletDynamics/ConstraintSolver/btConstraintSolver.h>
#include <BulletDynamics/Dynamics/btDiscreteDynamicsWorld.h>

#include "physics/collider.h"
#include "physics/islands.h"
#include "physics/placement.h"

namespace phasmid {

/// The Bullet world. It finds its own contacts, and solves each island of touching bodies as one group.
///
/// It is *lean*, with no broadphase, unless the settings let sticks collide. Then it is *full*, and has a `Collider`.
///
/// Bodies that are near enough to meet within a step form a *party*. One party at a time goes through all the step's
/// physics steps, so however large the crowd, each body is fetched from memory once a step.
class Dynamics final : public btDiscreteDynamicsWorld {
public:
    Dynamics(const WorldSettings& world, const PhysicsSettings& physics);

    Rig& add(const Model& model, const Birthplace& place);
    /// Null if the state does not fit.
    Rig* add(const Model& model, const BodyState& state);
    void remove(const Rig& rig);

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

    [[nodiscard]] std::unique_ptr<Rig> make_rig(const Model& model, std::span<const Part> placed);
    Rig& admit(std::unique_ptr<Rig> rig);
    void step_crowd();
    void look_ahead(std::span<const Islands::Island> coming);
    void step_party();
    void solve(const Islands::Island& island, float dt);

    WorldSettings world_;
    PhysicsSettings physics_;
    Terrain terrain_;
    std::unique_ptr<btConstraintSolver> solver_;
    btRigidBody ground_{0, nullptr, nullptr};
    std::vector<std::unique_ptr<Rig>> rigs_;  ///< In the order in which they were added.
    std::int64_t next_serial_ = 0;
    std::unique_ptr<Collider> collider_;

    // Scratch space.
    std::vector<Box> outlines_;
    Sweep sweep_;
    Islands parties_;
    std::vector<Rig*> party_;      ///< The one that is being stepped.
    std::vector<IndexPair> near_;  ///< The pairs of its members that could meet.
    Prefetcher ahead_;             ///< Of the parties to come. Empty between steps.
    Islands islands_;
    std::vector<btCollisionObject*> links_;  ///< These three are of the island that is being solved.
    std::vector<btTypedConstraint*> hinges_;
    std::vector<btPersistentManifold*> manifolds_;

    float drag_ = 0;
};

}  // namespace phasmid
