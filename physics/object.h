// Balls, boxes and ramps: obstacles that stand fixed, and loose things to push about.
#pragma once

#include "physics/terrain.h"

namespace phasmid {

/// A ramp is a box that is cut from its bottom edge at the least x to its top edge at the greatest.
enum class Shape { ball, box, ramp };

struct Object {
    Shape shape = Shape::ball;
    Vec3 size{1};           ///< Of the box around it, along its own axes, in m.
    double mass = 0;        ///< In kg. With none it is fixed.
    double friction = 0.8;  ///< Times that of what it touches, it gives the coefficient.
    double density = 0.5;   ///< Against water's.
    Vec3 place{0};          ///< Where the middle of its bottom starts. z counts from the ground.
    double heading = 0;     ///< Of its x axis, in radians.

    [[nodiscard]] bool is_fixed() const { return mass == 0; }
    bool operator==(const Object&) const = default;
};

// All these are in its own axes.

/// From the middle of its bottom.
[[nodiscard]] Vec3 centre_of(const Object& object);
/// About its centre of mass, in kg m².
[[nodiscard]] Frame inertia_of(const Object& object);
/// From its centre of mass, once each side has been moved in by `inset`. A ramp's low end has each corner twice, and a
/// ball has the corners of the box around it.
[[nodiscard]] std::array<Vec3, 8> corners_of(const Object& object, double inset = 0);
[[nodiscard]] std::array<Quad, 6> faces_of(const Object& object);

}  // namespace phasmid
