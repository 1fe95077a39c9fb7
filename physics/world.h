// Ground, water, objects and bodies. No Bullet type leaves this folder.
#pragma once

#include <memory>

#include "physics/body.h"
#include "physics/object.h"
#include "physics/placement.h"

namespace phasmid {

namespace bullet {
class World;
}
class Engine;

/// What a world is made for.
enum class Company {
    any,
    /// One creature that nobody picks or pulls, with no objects and no self-collision, and not under `stock`. It can
    /// then go in a `Convoy`, and is made much faster.
    alone,
};

/// What a ray meets first.
struct RayHit {
    double distance = 0;
    const Body* body = nullptr;  ///< Null for the ground.
};

/// Worlds share nothing, so each thread can have its own. No two may use one at once, even for its `const` queries,
/// which update what Bullet knows. A body stays where it is in memory for as long as it is in its world.
///
/// Under `springs` there are no objects, bodies pass through each other, and none is restored, removed or picked.
class World {
public:
    World(const WorldSettings& settings, const PhysicsSettings& physics, Company company = Company::any);
    World(World&&) noexcept;
    World& operator=(World&&) noexcept;
    ~World();

    /// The layout must be the model's, under this world's settings. It is born above any object that is in its place.
    Body& add_body(const Model& model, const BodyLayout& layout, const Birthplace& place);
    Body& add_body(const Model& model, const Birthplace& place = {});

    /// A body that carries on from a saved state. Null if that does not fit the model under these settings, or is not
    /// finite. Equal states, added in equal order, give equal bits; but not those of the world that they were saved
    /// from, as the solver starts afresh. Its `effort`, `laps` and `widest_gap` start from 0, and no hand holds it.
    [[nodiscard]] Body* add_body(const Model& model, const BodyState& state);

    /// Its body has one part, at its centre of mass. The ground that it stands on lies `stick_radius` lower than the
    /// terrain, so a part that stands on a box is as high as on a block of the box's height.
    Body& add_object(const Object& object);
    [[nodiscard]] Body* add_object(const Object& object, const BodyState& state);
    [[nodiscard]] BodyState first_state(const Object& object) const;

    /// Of a creature.
    void remove(const Body& body);
    /// Likewise: another takes its place, and counts on from its laps and its effort. If the state is not sound, it
    /// stays.
    Body& replace(Body& body, const Model& model, const BodyLayout& layout, const BodyState& state);

    /// The ground's grip, as `WorldSettings::friction`, for the bodies that are in it now.
    void set_friction(double friction);

    /// Advances by `step_seconds`. `extra_drag`, per second, comes on top of the world's own.
    void step(double extra_drag = 0);

    [[nodiscard]] const Terrain& terrain() const;
    /// The height at which a part that fell from here would stand, on the terrain or on a fixed object.
    [[nodiscard]] double floor_under(const Vec3& point) const;
    /// The same from above them all.
    [[nodiscard]] double top_floor(double x, double y) const;
    /// Of a part at this point, from the terrain or an object, if that is close or underfoot; negative inside.
    [[nodiscard]] double clearance(const Vec3& point) const;
    /// How hard the ground or an object presses on a part, as a depth in m; absent if nothing does.
    [[nodiscard]] std::optional<double> felt_depth(const Body& body, int part) const;
    /// How far a ray goes before it meets the terrain or an object; `range` if that is no nearer.
    [[nodiscard]] double cast_ray(const Vec3& origin, const Vec3& unit_direction, double range) const;
    /// The same, but it meets creatures too, other than `viewer`, and says what it met. A viewer sees them across a
    /// border that wraps around. Among creatures, the first after each step costs as much as a physics step.
    [[nodiscard]] std::optional<RayHit> pick(const Vec3& origin, const Vec3& unit_direction, double range,
                                             const Body* viewer = nullptr) const;

    /// Below the water's surface; 0 above it, or with no water.
    [[nodiscard]] double depth(const Vec3& point) const;
    /// Of all that moves, in J: its movement, height, buoyancy and the springs that are not muscles. Not under
    /// `springs`.
    [[nodiscard]] double energy() const;

private:
    friend class Convoy;
    friend class March;

    [[nodiscard]] bool has_objects() const;
    [[nodiscard]] const WorldSettings& settings() const;

    std::unique_ptr<Engine> engine_;
    bullet::World* bullet_ = nullptr;  ///< The same, if it is Bullet's.
};

}  // namespace phasmid
