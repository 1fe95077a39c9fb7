#include "physics/block/link.h"

#include <algorithm>

namespace phasmid::block {

using simd::Float4;

void Link::set_centre(const Vec3& exact) {
    centre = simd::narrow(exact);
    unspent = simd::narrow(exact - simd::widen(centre));
}

Float4 Link::local_direction(const Vec3& direction) const {
    return simd::transposed(axes) * simd::narrow(direction);
}

double Link::kinetic_energy() const {
    const Float4 local_spin = simd::transposed(axes) * motion.spin;
    return 0.5 * (mass * simd::dot(motion.velocity, motion.velocity) + simd::dot(local_spin * moments, local_spin));
}

LinkGroup::LinkGroup(std::span<Link> links, std::span<const Float4> turns) {
    for (int lane = 0; lane < wide::lanes; ++lane) {
        const std::size_t index = std::min<std::size_t>(lane, links.size() - 1);
        const Link& link = *(links_[lane] = &links[index]);
        inertia_.set(lane, link.moments);
        inverse_inertia_.set(lane, link.inverse_moments);
        unspent_.set(lane, link.unspent);
        quaternion_v_.set(lane, turns[index]);
        quaternion_w_[lane] = turns[index][3];
    }
    orient(quaternion_v_, quaternion_w_);
}

void LinkGroup::advance_all(std::span<LinkGroup> groups, float dt, Instructions instructions) {
    wide::run(instructions, [&] {
        for (LinkGroup& group : groups) {
            group.rotate(dt);
            group.translate(dt);
        }
    });
}

void LinkGroup::translate(float dt) {
    const wide::Vector from = wide::gather([&](int lane) { return links_[lane]->centre; });
    const wide::Vector move = wide::gather([&](int lane) { return links_[lane]->motion.velocity; }) * dt + unspent_;
    const wide::Vector to = from + move;
    unspent_ = move - (to - from);
    scatter(to, [&](int lane, Float4 value) { links_[lane]->centre = value; });
    scatter(unspent_, [&](int lane, Float4 value) { links_[lane]->unspent = value; });
}

void LinkGroup::rotate(float dt) {
    using wide::Vector;
    // Turn by the spin at half step, from Euler's equations. The spin at the start would add energy.
    const Vector spin = transposed(axes_) * wide::gather([&](int lane) { return links_[lane]->motion.spin; });
    const Vector local_momentum = inertia_ * spin;
    const Vector momentum = axes_ * local_momentum;
    const Vector half = (spin + inverse_inertia_ * cross(local_momentum, spin) * (0.5F * dt)) * (0.5F * dt);
    const Vector tangent = half * (1 + dot(half, half) * (1.F / 3));  // tan, by its series

    // The quaternion times (tangent, 1).
    const wide::Matrix inverse_inertia = orient(quaternion_v_ + tangent * quaternion_w_ + cross(quaternion_v_, tangent),
                                                quaternion_w_ - dot(quaternion_v_, tangent));
    scatter(inverse_inertia * momentum, [&](int lane, Float4 value) { links_[lane]->motion.spin = value; });
}

wide::Matrix LinkGroup::orient(const wide::Vector& v, wide::Float8 w) {
    using wide::Float8;
    // R = 1 + s w [v]× + s [v]×², with s = 2 / |q|².
    const Float8 size = dot(v, v) + w * w;
    const Float8 s = 2 / size;
    const wide::Matrix even = plus_diagonal(outer(v, s), s * w * w - 1);
    const wide::Vector odd = v * (s * w);
    axes_ = {{even.x.x, even.x.y + odd.z, even.x.z - odd.y},
             {even.y.x - odd.z, even.y.y, even.y.z + odd.x},
             {even.z.x + odd.y, even.z.y - odd.x, even.z.z}};
    const Float8 to_unit = 1 / wide::sqrt(size);
    quaternion_v_ = v * to_unit;
    quaternion_w_ = w * to_unit;

    const wide::Matrix inverse =
        outer(axes_.x, inverse_inertia_.x) + outer(axes_.y, inverse_inertia_.y) + outer(axes_.z, inverse_inertia_.z);
    const auto publish = [&](const wide::Matrix& m, simd::Matrix Link::* field) {
        scatter(m.x, [&](int lane, Float4 value) { (links_[lane]->*field).x = value; });
        scatter(m.y, [&](int lane, Float4 value) { (links_[lane]->*field).y = value; });
        scatter(m.z, [&](int lane, Float4 value) { (links_[lane]->*field).z = value; });
    };
    publish(axes_, &Link::axes);
    publish(inverse, &Link::inverse_inertia);
    return inverse;
}

}  // namespace phasmid::block
