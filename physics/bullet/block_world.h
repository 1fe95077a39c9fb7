// The world with our solver plugged in. Bullet finds all that touches an object. Parts against the terrain and sticks
// against sticks are found by code of our own, so a world with no objects never waits for Bullet.
#pragma once

#include "physics/block/islands.h"
#include "physics/block/solver.h"
#include "physics/bullet/stick_collider.h"
#include "physics/bullet/world.h"

namespace phasmid::bullet {

/// Bodies that are near enough to meet within a step form a *party*. One party at a time goes through all the step's
/// physics steps, so however large the crowd, each body is fetched from memory once a step.
class BlockWorld final : public World {
public:
    BlockWorld(const WorldSettings& world, const PhysicsSettings& physics);

    void performDiscreteCollisionDetection() override;
    void solveConstraints(btContactSolverInfo& info) override;

private:
    void advance() override;
    [[nodiscard]] int partners_of(const Body& /*body*/) const override { return 0; }
    void make_room_for(Body& body) override;

    void find_meetings();
    void find_neighbours();
    void step_party(const block::Islands::Island& party);
    void touch_neighbours();
    void solve(const block::Islands::Island& island);

    StickCollider sticks_;
    block::Solver solver_;

    // Scratch space.
    std::vector<block::Box> outlines_;
    block::Sweep sweep_;
    std::vector<block::IndexPair> candidate_pairs_;  ///< The pairs of movers that could meet in this step.
    block::Islands parties_;
    std::vector<block::IndexPair> near_;      ///< The same, as members of the party that is active.
    std::vector<block::IndexPair> touching_;  ///< Those members again, for each contact: first those of the sticks.
    std::vector<std::pair<RigidLink*, RigidLink*>> link_pairs_;
    block::Islands islands_;
    block::Problem problem_;
};

}  // namespace phasmid::bullet
