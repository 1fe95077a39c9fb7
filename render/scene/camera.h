// A camera that orbits a target, with z up.
#pragma once

#include <optional>
#include <span>

#include <glm/vec2.hpp>

#include "base/geometry.h"

namespace phasmid {

/// A place in a picture, from -1 to 1 rightwards and upwards.
using ViewPoint = glm::dvec2;

struct Ray {
    Vec3 origin{0};
    Vec3 direction{1, 0, 0};  ///< Of unit length.
};

struct Camera {
    /// The tangent of half the vertical field of view.
    static constexpr double lens = 0.32;

    Vec3 target{0};
    double yaw = -1.05;   ///< The direction of the eye from the target, about z from the x axis.
    double pitch = 0.23;  ///< Its angle above the horizon.
    double distance = 9;
    double aspect = 16.0 / 9;  ///< The picture's width over its height.
    double lowest_eye = 0.15;  ///< The height that it stays above, whatever the pitch.

    /// Columns: right, up and forward.
    [[nodiscard]] Frame axes() const;

    [[nodiscard]] Vec3 eye() const;

    [[nodiscard]] Ray ray_through(ViewPoint point) const;
    /// Absent if the point is behind the camera.
    [[nodiscard]] std::optional<ViewPoint> project(const Vec3& point) const;

    void orbit(double right, double up);
    /// Moves so that what is at the target's depth shifts by this much in the picture.
    void pan(ViewPoint shift);
    void zoom(double factor);
    /// Turns so that something that travels this far goes from left to right, and a little towards the eye.
    void watch_pass(const Vec3& travel);

    /// Aims at the middle of the points from just far enough that all are in view with room to move.
    void frame(std::span<const Vec3> points);

    /// Eases the target towards a moving point, at the same pace whatever the frame rate.
    void follow(const Vec3& point, double seconds);
    /// Eases `lowest_eye` to this height, likewise.
    void rise_to(double height, double seconds);
};

}  // namespace phasmid
