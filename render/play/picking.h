// Objects under the pointer, and where the pointer drags a thing to.
#pragma once

#include "engine/sim/arena.h"
#include "render/scene/camera.h"

namespace phasmid {

struct ObjectHit {
    int index = 0;  ///< Among the arena's objects.
    double distance = 0;
};

/// What a ray through the picture meets first, by Bullet's ray test.
[[nodiscard]] std::optional<RayHit> first_under(const Arena& arena, const Ray& ray);
/// Absent if that is no object.
[[nodiscard]] std::optional<ObjectHit> object_under(const Arena& arena, const Ray& ray);

/// A hold on a point, which then follows the pointer.
class Grab {
public:
    /// It moves in the plane that faces the camera, so it can be lifted.
    static Grab upright(const Camera& camera, const Ray& ray, const Vec3& point);
    /// A fixed object moves in the level plane instead.
    static Grab of_object(const Camera& camera, const Ray& ray, const Arena& arena, const ObjectHit& hit);

    [[nodiscard]] Vec3 target(const Ray& ray) const;

private:
    Grab(const Vec3& point, const Vec3& held, const Vec3& normal)
        : held_(held), normal_(normal), offset_(point - held) {}

    Vec3 held_;    ///< Where the first ray met the plane.
    Vec3 normal_;  ///< Of the plane.
    Vec3 offset_;  ///< From there to the point.
};

}  // namespace phasmid
