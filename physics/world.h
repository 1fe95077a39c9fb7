// Bodies on a terrain, with or without water. No Bullet type passes this header.
#pragma once

#include <memory>

#include "physics/body.h"
#include "physics/placement.h"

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

    /// A body that carries on from a saved state. Absent if that does not fit the model under these settings, or is not
    /// finite. Equal states, added in equal order, give equal bits; but not those of the world that they were saved
    /// from, as the solver starts afresh. Its `effort`, `laps` and `widest_gap` start from 0, and no hand holds it.
    [[nodiscard]] std::optional<Body> add_body(const Model& model, const BodyState& state);

    /// Ends the use of every handle to it.
    void remove(Body body);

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
