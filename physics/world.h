// Bodies on a terrain, with or without water. No Bullet type passes this header.
#pragma once

#include <memory>

#include "physics/birth.h"
#include "physics/body.h"

namespace phasmid {

class Dynamics;

/// Worlds share nothing, so each thread can have its own.
class World {
public:
    World(const WorldSettings& settings, const PhysicsSettings& physics);
    World(World&&) noexcept;
    World& operator=(World&&) noexcept;
    ~World();

    Body add_body(const Model& model, const Birthplace& place = {});

    /// Advances by `step_seconds`. `extra_drag`, per second, comes on top of the world's own.
    void step(double extra_drag = 0);

    [[nodiscard]] const Terrain& terrain() const;
    /// Below the water's surface; 0 above it, or with no water.
    [[nodiscard]] double depth(const Vec3& point) const;
    /// Of all bodies, in J: their movement, height, buoyancy and the springs that are not muscles.
    [[nodiscard]] double energy() const;

private:
    std::unique_ptr<Dynamics> dynamics_;
};

}  // namespace phasmid
