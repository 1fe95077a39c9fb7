#include "physics/block/link.h"

#include <glm/gtc/quaternion.hpp>

#include "physics/principal_axes.h"

namespace phasmid::block {

Link make_link(double mass, const Vec3& centre, const Frame& inertia) {
    const auto [axes, moments] = principal_axes(inertia);
    Link link{.moments = from_vec(moments)};
    if (mass > 0) {
        link.lightness.inverse_mass = static_cast<float>(1 / mass);
        link.inverse_moments = from_vec(1.0 / moments);
    }
    set_centre(link, centre);
    set_axes(link, axes);
    return link;
}

void set_centre(Link& link, const Vec3& exact) {
    for (int axis = 0; axis < 3; ++axis) {
        // Without the `volatile`, GCC 12's vectoriser takes the trip through single precision for no change.
        const volatile auto rounded = static_cast<float>(exact[axis]);
        link.centre[axis] = rounded;
        link.unspent[axis] = static_cast<float>(exact[axis] - rounded);
    }
}

void set_axes(Link& link, const Frame& axes) {
    const glm::dquat turn = glm::quat_cast(axes);
    link.orient(flushed(from_vec({turn.x, turn.y, turn.z})), static_cast<float>(turn.w));
}

Float3 local_direction(const Link& link, const Vec3& direction) {
    return flushed(transposed(link.axes) * from_vec(direction));
}

Float3 local_point(const Link& link, const Vec3& point) {
    return local_direction(link, point - exact_centre(link));
}

float mobility(const Link& link, const Float3& point) {
    const float square = dot(point, point);
    return link.lightness.inverse_mass + dot(link.inverse_moments, Float3{square, square, square} - point * point);
}

}  // namespace phasmid::block
