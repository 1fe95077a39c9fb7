// Points and frames in double precision: metres and radians, z up.
#pragma once

#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>

namespace phasmid {

using Vec3 = glm::dvec3;

/// An orientation. Its columns are the local x, y and z axes.
using Frame = glm::dmat3;

/// Framsticks' angles: Rz(z) * Ry(-y) * Rx(x). A positive y turns the x axis upwards, against the usual sign.
[[nodiscard]] Frame frame_from_angles(const Vec3& angles);
[[nodiscard]] Vec3 angles_from_frame(const Frame& frame);

[[nodiscard]] Vec3 round_to(const Vec3& point, int decimals);

}  // namespace phasmid
