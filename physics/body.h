// A creature's body in a world: where it is, and what its muscles are told.
#pragma once

#include "base/geometry.h"
#include "physics/layout.h"
#include "physics/muscle.h"

namespace phasmid {

struct Rig;

/// A part no higher than this above the ground, in m, touches it.
inline constexpr double contact_height = 0.005;

/// A handle, good for as long as its world lasts. Parts and joints are numbered as in the model.
class Body {
public:
    explicit Body(Rig& rig) : rig_(&rig) {}

    /// Does nothing if the joint has no such muscle, or a loop keeps it from moving.
    void set_signal(int joint, Axis axis, double signal);

    /// Draws the part towards `target`, as a hand would, until it is let go with `std::nullopt`.
    void pull(int part, std::optional<Vec3> target);

    /// How far a muscle has moved its joint from rest, in radians; 0 if the joint is welded.
    [[nodiscard]] double angle(int joint, Axis axis) const;

    [[nodiscard]] int part_count() const;
    [[nodiscard]] Vec3 position(int part) const;
    [[nodiscard]] Frame frame(int part) const;

    /// From the links, so that a gaping joint does not show as movement.
    [[nodiscard]] Vec3 centre_of_mass() const;
    /// The plain mean of the parts' positions, which is the centre that Framsticks measures.
    [[nodiscard]] Vec3 mean_position() const;

    [[nodiscard]] bool touches_ground() const;

    /// Since birth.
    [[nodiscard]] Effort effort() const;
    [[nodiscard]] double widest_gap() const;

private:
    Rig* rig_;
};

}  // namespace phasmid
