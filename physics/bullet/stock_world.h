// The world with Bullet's own broadphase, closest points and solver for every contact and joint: the second opinion on
// a result.
#pragma once

#include <deque>

#include <BulletCollision/NarrowPhaseCollision/btPersistentManifold.h>

#include "physics/bullet/stock_solver.h"
#include "physics/bullet/world.h"

namespace phasmid::bullet {

class StockWorld final : public World {
public:
    StockWorld(const WorldSettings& world, const PhysicsSettings& physics);

    void performDiscreteCollisionDetection() override;
    /// All in one group, and in an order that depends on the bodies alone. That of Bullet's islands does not.
    void solveConstraints(btContactSolverInfo& info) override;

private:
    void advance() override;
    [[nodiscard]] int partners_of(const Body& body) const override;
    void make_room_for(Body& body) override;

    void add_manifold(const Body::Touch& touch);

    StockSolver solver_;

    // Scratch space.
    std::vector<std::pair<RigidLink*, RigidLink*>> pairs_;
    std::vector<btCollisionObject*> links_;
    std::vector<btTypedConstraint*> hinges_;
    std::vector<btPersistentManifold*> manifolds_;  ///< One for each touch.
    std::deque<btPersistentManifold> spare_manifolds_;
};

}  // namespace phasmid::bullet
