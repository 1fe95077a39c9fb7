// The Bullet world, and all that its two set-ups share: `BlockWorld` and `StockWorld`.
#pragma once

#include <memory>
#include <vector>

#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.h>
#include <BulletCollision/CollisionDispatch/btDefaultCollisionConfiguration.h>
#include <BulletDynamics/Dynamics/btDiscreteDynamicsWorld.h>

#include "physics/bullet/narrowphase.h"
#include "physics/engine.h"

namespace phasmid::bullet {

/// What must be there before Bullet's world is made, and until after it is gone.
struct WorldContents : Engine {
    WorldContents(const WorldSettings& world, const PhysicsSettings& physics);

    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    std::vector<std::unique_ptr<Body>> movers;    ///< Creatures and loose objects, in the order of their serials.
    std::vector<std::unique_ptr<Body>> fixtures;  ///< The ground, and then the fixed objects.
};

/// A physics step has Bullet's four stages. Forces and movement are the same in both set-ups, and each has its own
/// collision and its own solver.
class World : public WorldContents, public btDiscreteDynamicsWorld {
public:
    World(const WorldSettings& world, const PhysicsSettings& physics);

    /// Above any object that is in its place.
    Body& add(const Model& model, const BodyLayout& layout, const Birthplace& place) final;
    /// These two give null if the state does not fit.
    Body* add(const Model& model, const BodyLayout& layout, const BodyState& state);
    Body* add(const Object& object, const BodyState& state);
    /// Of a creature.
    void remove(const phasmid::Body& body);

    /// `substeps` physics steps, with this much more drag per second on every link's velocity and spin.
    void step(double extra_drag) final;

    /// Tells Bullet where the bodies of these kinds are now. After a step it knows only where the objects are.
    void refresh(int kinds);
    /// Unless that has been done since they last moved.
    void refresh_creatures();
    /// By something other than `step`.
    void note_moves() { are_creatures_fresh_ = false; }

    [[nodiscard]] bool has_objects() const { return has_objects_; }

protected:
    /// Takes every mover through all the physics steps of a step.
    virtual void advance() = 0;
    /// The kinds of body with which the broadphase is to pair this one's links.
    [[nodiscard]] virtual int partners_of(const Body& body) const = 0;
    /// So that a step need not allocate.
    virtual void make_room_for(Body& body) = 0;

    /// All the physics steps of a step, for those in `active`.
    void step_active();
    /// Moves a link in the broadphase. One that has blown up stays where it was.
    void set_bounds(RigidLink& link, const block::Box& box);

    void internalSingleStepSimulation(btScalar dt) final;
    void predictUnconstraintMotion(btScalar dt) final;
    void integrateTransforms(btScalar dt) final;

    std::vector<Body*> active;
    Narrowphase narrowphase;

private:
    [[nodiscard]] std::unique_ptr<Body> build(const Model& model, const BodyLayout& layout,
                                              std::span<const Part> placed) const;
    Body& admit(std::unique_ptr<Body> body);
    Body* admit(std::unique_ptr<Body> body, const BodyState& state);
    void drag_fixture(Body& body);

    std::int64_t next_serial_ = 0;
    bool has_objects_ = false;
    bool are_creatures_fresh_ = false;
    double extra_drag_ = 0;
};

}  // namespace phasmid::bullet
