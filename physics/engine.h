// What a world needs of whatever moves its bodies.
#pragma once

#include "physics/body.h"
#include "physics/placement.h"

namespace phasmid {

/// It stays where it is made.
class Engine {
public:
    Engine(const WorldSettings& world, const PhysicsSettings& physics)
        : terrain(world.landscape), world_(world), physics_(physics) {}
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    /// These two are as `World`'s.
    virtual Body& add(const Model& model, const BodyLayout& layout, const Birthplace& place) = 0;
    virtual void step(double extra_drag) = 0;

    [[nodiscard]] const WorldSettings& settings() const { return world_; }
    [[nodiscard]] const PhysicsSettings& physics() const { return physics_; }

    const Terrain terrain;

private:
    WorldSettings world_;
    PhysicsSettings physics_;
};

}  // namespace phasmid
