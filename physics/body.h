// A creature's body in a world: where it is, and what its muscles are told.
#pragma once

#include "base/geometry.h"
#include "base/random.h"
#include "physics/body_state.h"
#include "physics/layout.h"

namespace phasmid {

namespace bullet {
struct Body;
}

/// A part no higher than this above the ground, in m, touches it.
inline constexpr double contact_height = 0.005;

/// A body with a point that is faster than this, in m/s, has blown up, and passes through all others.
inline constexpr float wild_speed = 100;

/// What muscles have done, summed over time.
struct Effort {
    double work = 0;      ///< |torque × angle moved|, in J.
    double net_work = 0;  ///< The same with its sign, so that braking counts against it.
    double load = 0;      ///< |torque| × time, in N m s.
};

/// A handle, good for as long as the body is in its world. Parts and joints are numbered as in the model.
class Body {
public:
    explicit Body(bullet::Body& body) : body_(&body) {}
    bool operator==(const Body&) const = default;

    /// Does nothing if the joint has no such muscle, or a loop keeps it from moving.
    void set_signal(int joint, Axis axis, double signal);

    /// Draws the part towards `target`, as a hand would, until it is let go with `std::nullopt`. A fixed object
    /// slides over the ground.
    void pull(int part, std::optional<Vec3> target);

    /// Adds a random velocity and spin to each link, of up to this many m/s and rad/s along each axis.
    void jolt(double speed, double spin, Rng& rng);

    /// Adds this to the velocity of every link.
    void shove(const Vec3& velocity_change);

    /// All that `World::add_body` needs to carry on from here.
    [[nodiscard]] BodyState state() const;

    /// Where a muscle is pulling its joint to, in radians from rest; 0 if there is none.
    [[nodiscard]] double command(int joint, Axis axis) const;
    /// How far a muscle has moved its joint from rest, in radians; 0 if the joint is welded.
    [[nodiscard]] double angle(int joint, Axis axis) const;

    [[nodiscard]] bool is_creature() const;
    [[nodiscard]] int part_count() const;
    [[nodiscard]] Vec3 position(int part) const;
    [[nodiscard]] Frame frame(int part) const;

    /// From the links, so that a gaping joint does not show as movement.
    [[nodiscard]] Vec3 centre_of_mass() const;
    /// Of the centre of mass.
    [[nodiscard]] Vec3 velocity() const;
    [[nodiscard]] Vec3 velocity(int part) const;
    /// In kg.
    [[nodiscard]] double mass() const;
    /// The plain mean of the parts' positions, which is the centre that Framsticks measures.
    [[nodiscard]] Vec3 mean_position() const;

    /// Add this to a position to undo every jump across a border that wraps around.
    [[nodiscard]] Vec3 laps() const;

    /// Or an object.
    [[nodiscard]] bool touches_ground() const;
    [[nodiscard]] bool touches_ground(int part) const;

    /// Of a loose object: by a creature, or by an object that was.
    [[nodiscard]] bool was_touched() const;

    /// Since it was added to this world.
    [[nodiscard]] Effort effort() const;
    [[nodiscard]] double widest_gap() const;

private:
    friend class World;

    bullet::Body* body_;
};

}  // namespace phasmid
