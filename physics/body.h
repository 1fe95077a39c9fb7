// A creature's body in a world: where it is, and what its muscles are told.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/geometry.h"
#include "base/random.h"
#include "physics/body_state.h"
#include "physics/layout.h"

namespace phasmid {

/// A part no higher than this above the ground, in m, touches it.
inline constexpr double contact_height = 0.005;

/// A body with a point that is faster than this, in m/s, has blown up, and passes through all others.
inline constexpr float wild_speed = 100;

/// A hand draws a part at this many m/s for each metre that it is away, up to a top speed.
inline constexpr float hand_eagerness = 10;
inline constexpr float hand_speed = 12;

/// Under `springs`, a muscle of power 1 stalls when its joint lags this far behind its command, in radians.
inline constexpr double springs_stalling_lag = 0.1;

/// What muscles have done, summed over time.
struct Effort {
    double work = 0;      ///< |torque × angle moved|, in J.
    double net_work = 0;  ///< The same with its sign, so that braking counts against it.
    double load = 0;      ///< |torque| × time, in N m s.
};

/// Each engine has its own kind, which its world owns. Parts and joints are numbered as in the model.
class Body {
public:
    explicit Body(std::size_t parts) : touching_(parts) {}
    Body(const Body&) = delete;
    Body& operator=(const Body&) = delete;
    virtual ~Body() = default;

    /// Once in each step in which the creature is awake. Does nothing if the joint has no such muscle, or a loop keeps
    /// it from moving.
    virtual void set_signal(int joint, Axis axis, double signal) = 0;

    /// Draws the part towards `target`, as a hand would, until it is let go with `std::nullopt`. A fixed object
    /// slides over the ground.
    virtual void pull(int part, std::optional<Vec3> target) = 0;

    /// Adds a random velocity and spin to each link, of up to this many m/s and rad/s along each axis.
    virtual void jolt(double speed, double spin, Rng& rng) = 0;

    /// Adds this to the velocity of every link.
    virtual void shove(const Vec3& velocity_change) = 0;

    /// From now on the joint swings freely about that axis. Not under `springs`.
    virtual void slacken(int /*joint*/, Axis /*axis*/) {}

    /// As `WorldSettings::friction`, from now on. `World::set_friction` calls it.
    virtual void set_ground_friction(double friction) = 0;

    /// All that `World::add_body` needs to carry on from here.
    [[nodiscard]] virtual BodyState state() const = 0;

    /// Where a muscle is pulling its joint to, in radians from rest; 0 if there is none.
    [[nodiscard]] virtual double command(int joint, Axis axis) const = 0;
    /// How far a muscle has moved its joint from rest, in radians; 0 if the joint is welded.
    [[nodiscard]] virtual double angle(int joint, Axis axis) const = 0;

    [[nodiscard]] virtual bool is_creature() const = 0;
    [[nodiscard]] int part_count() const { return static_cast<int>(touching_.size()); }
    [[nodiscard]] virtual Vec3 position(int part) const = 0;
    [[nodiscard]] virtual Frame frame(int part) const = 0;

    /// From the links, so that a gaping joint does not show as movement.
    [[nodiscard]] virtual Vec3 centre_of_mass() const = 0;
    /// Of the centre of mass.
    [[nodiscard]] virtual Vec3 velocity() const = 0;
    [[nodiscard]] virtual Vec3 velocity(int part) const = 0;
    /// In kg.
    [[nodiscard]] virtual double mass() const = 0;
    /// The plain mean of the parts' positions, which is the centre that Framsticks measures.
    [[nodiscard]] const Vec3& mean_position() const { return mean_position_; }
    /// No part is farther than this from there.
    [[nodiscard]] double radius() const { return radius_; }

    /// Add this to a position to undo every jump across a border that wraps around.
    [[nodiscard]] Vec3 laps() const { return laps_; }
    /// The centre of mass, with those jumps undone.
    [[nodiscard]] Vec3 travelled_centre() const { return centre_of_mass() + laps_; }

    /// Or an object.
    [[nodiscard]] bool touches_ground(int part) const { return touching_[part] != 0; }
    [[nodiscard]] bool touches_ground() const;

    /// Of a loose object: by a creature, or by an object that was.
    [[nodiscard]] bool was_touched() const { return was_touched_; }
    void note_touch() { was_touched_ = true; }

    /// Since it was added to this world.
    [[nodiscard]] virtual Effort effort() const = 0;
    /// Of a rigid joint, likewise.
    [[nodiscard]] double widest_gap() const { return widest_gap_; }

    /// Bodies that have nearly the same number waste little when they go in lanes side by side.
    [[nodiscard]] virtual std::uint64_t shape() const = 0;

    double hindrance = 0;  ///< Drag of its own, per second, on top of the world's. Not under `springs`.

protected:
    /// How far back the body must move, if its centre has left the square of this size. It counts as done.
    [[nodiscard]] Vec3 take_lap(double size);

    /// After it has moved. `look(part)` gives a part's position, and whether it touches the ground.
    void survey_parts(const auto& look) {
        Vec3 sum{0};
        double farthest = 0;  // From the last mean, squared.
        const std::span touching{touching_};
        for (std::size_t part = 0; part < touching.size(); ++part) {
            const auto [position, touches] = look(static_cast<int>(part));
            sum += position;
            farthest = std::max(farthest, glm::dot(position - mean_position_, position - mean_position_));
            touching[part] = touches ? 1 : 0;
        }
        const Vec3 last = std::exchange(mean_position_, sum * (1.0 / std::max(part_count(), 1)));
        radius_ = std::sqrt(farthest) + glm::distance(last, mean_position_);
    }
    void take_laps_of(const Body& former) { laps_ = former.laps_; }
    void note_support(int part) { touching_[part] = 1; }
    void note_gap(double widest) { widest_gap_ = widest; }

private:
    // These four are asked for in every step of every life, so they are kept at hand.
    std::vector<std::int16_t> touching_;  ///< By part.
    Vec3 mean_position_{0};
    double radius_ = 0;
    double widest_gap_ = 0;

    Vec3 laps_{0};
    bool was_touched_ = false;
};

}  // namespace phasmid
