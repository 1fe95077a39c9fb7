#include "base/geometry.h"

#include <cmath>

#include "base/math.h"

namespace phasmid {

Frame frame_from_angles(const Vec3& angles) {
    Vec3 s;
    Vec3 c;
    for (int axis = 0; axis < 3; ++axis) {
        const auto [sin, cos] = math::sin_cos(angles[axis]);
        s[axis] = sin;
        c[axis] = cos;
    }
    const Vec3 forward{c.z * c.y, s.z * c.y, s.y};
    const Vec3 left{-s.z, c.z, 0};
    const Vec3 up{-c.z * s.y, -s.z * s.y, c.y};
    return {forward, c.x * left + s.x * up, c.x * up - s.x * left};
}

Vec3 angles_from_frame(const Frame& frame) {
    const Vec3& forward = frame[0];
    const double level = std::sqrt(forward.x * forward.x + forward.y * forward.y);
    Vec3 angles{0, math::atan2(forward.z, level), level > 1e-9 ? math::atan2(forward.y, forward.x) : 0};
    const Frame unrolled = frame_from_angles(angles);
    angles.x = math::atan2(-glm::dot(frame[2], unrolled[1]), glm::dot(frame[2], unrolled[2]));
    return angles;
}

Vec3 round_to(const Vec3& point, int decimals) {
    return {math::round_to(point.x, decimals), math::round_to(point.y, decimals), math::round_to(point.z, decimals)};
}

}  // namespace phasmid
