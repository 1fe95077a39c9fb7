// Bodies on flat ground at z = 0, with or without water. No Bullet type passes this header.
#pragma once

#include <memory>

#include "physics/body.h"
#include "physics/settings.h"

namespace phasmid {

class LeanWorld;

/// Worlds share nothing, so each thread can have its own.
class World {
public:
    World(const WorldSettings& settings, const PhysicsSettings& physics);
    World(World&&) noexcept;
    World& operator=(World&&) noexcept;
    ~World();

    /// The body keeps its model's orientation. It is centred above `spot`, its lowest part at the birth height.
    Body add_body(const Model& model, const Vec3& spot = Vec3{0});

    /// Advances by `step_seconds`. `extra_drag`, per second, comes on top of the world's own.
    void step(double extra_drag = 0);

    /// Above the ground; negative inside it.
    [[nodiscard]] static double clearance(const Vec3& point) { return point.z; }
    /// How far a ray from above the ground goes before it meets it; infinite if it never does.
    [[nodiscard]] static double cast_ray(const Vec3& origin, const Vec3& unit_direction);
    /// Below the water's surface; 0 above it, or with no water.
    [[nodiscard]] double depth(const Vec3& point) const;

private:
    WorldSettings settings_;
    std::unique_ptr<LeanWorld> dynamics_;
};

}  // namespace phasmid
