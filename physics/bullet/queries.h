// Rays and distances, as Bullet finds them. Each sees a body where Bullet was last told that it is.
#pragma once

#include <optional>

#include "physics/bullet/world.h"

namespace phasmid::bullet {

inline constexpr int any_object = Body::fixed_object | Body::loose_object;

struct RayHit {
    Body* body = nullptr;
    double share = 0;  ///< Of the way from the ray's start to its end.
};

/// The first body of one of these kinds. A ray does not meet the shape that it starts in.
[[nodiscard]] std::optional<RayHit> cast_ray(const World& world, const Vec3& from, const Vec3& to, int kinds,
                                             const Body* ignored = nullptr);

/// How far a part at this point is from touching an object; negative inside one. Infinite if none is within 2 cm.
[[nodiscard]] double clearance_from_objects(World& world, const Vec3& point);

}  // namespace phasmid::bullet
