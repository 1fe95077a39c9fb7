#include "physics/object.h"

#include <cmath>

namespace phasmid {

Vec3 centre_of(const Object& object) {
    return object.size * (object.shape == Shape::ramp ? Vec3{1.0 / 6, 0, 1.0 / 3} : Vec3{0, 0, 0.5});
}

Frame inertia_of(const Object& object) {
    const Vec3& size = object.size;
    const Vec3 divisors =
        object.shape == Shape::ramp ? Vec3{18, 12, 18} : Vec3{object.shape == Shape::box ? 12.0 : 20.0};
    // The covariance of its points.
    Frame spread{0};
    for (int axis = 0; axis < 3; ++axis) spread[axis][axis] = size[axis] * size[axis] / divisors[axis];
    if (object.shape == Shape::ramp) spread[0][2] = spread[2][0] = size.x * size.z / 36;
    return object.mass * (Frame{spread[0][0] + spread[1][1] + spread[2][2]} - spread);
}

std::array<Vec3, 8> corners_of(const Object& object, double inset) {
    const Vec3& size = object.size;
    Vec3 low = Vec3{-size.x / 2, -size.y / 2, 0} + inset;
    Vec3 high = Vec3{size.x / 2, size.y / 2, size.z} - inset;
    if (object.shape == Shape::ramp) {
        // Its side shrinks to a triangle of the same shape, whose inscribed circle is smaller by the inset.
        const double inradius = (size.x + size.z - std::sqrt(size.x * size.x + size.z * size.z)) / 2;
        low.x = high.x - size.x * (1 - inset / inradius);
        high.z = low.z + size.z * (1 - inset / inradius);
    }
    std::array<Vec3, 8> corners;
    for (int i = 0; i < 8; ++i) {
        const bool is_far = i % 2 == 1;
        const bool is_high = i >= 4 && (is_far || object.shape != Shape::ramp);
        corners[i] =
            Vec3{is_far ? high.x : low.x, i % 4 >= 2 ? high.y : low.y, is_high ? high.z : low.z} - centre_of(object);
    }
    return corners;
}

std::array<Quad, 6> faces_of(const Object& object) {
    const std::array<Vec3, 8> c = corners_of(object);
    return {{{c[0], c[2], c[3], c[1]},
             {c[4], c[5], c[7], c[6]},
             {c[0], c[1], c[5], c[4]},
             {c[2], c[6], c[7], c[3]},
             {c[0], c[4], c[6], c[2]},
             {c[1], c[3], c[7], c[5]}}};
}

}  // namespace phasmid
