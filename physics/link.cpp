#include "physics/link.h"

#include <algorithm>

#include "physics/layout.h"

namespace phasmid {
namespace {

using simd::Float4;

btMatrix3x3 inertia_about(const Vec3& centre, std::span<const Vec3> masses) {
    const Frame sum = inertia_of(masses, centre);
    const auto row = [&](int i) { return simd::to_bullet(simd::narrow(sum[i])); };
    return {row(0), row(1), row(2)};
}

}  // namespace

Link::Link(std::span<const Vec3> masses) : btRigidBody(0, nullptr, nullptr), mass_(static_cast<double>(masses.size())) {
    const Vec3 middle = mean_of(masses);
    set_centre(simd::narrow(middle));
    unspent_ = simd::narrow(middle - simd::widen(centre()));

    btMatrix3x3 tensor = inertia_about(middle, masses);
    tensor.diagonalize(m_worldTransform.getBasis(), 1e-7F, 30);
    setMassProps(static_cast<float>(mass_), {tensor[0][0], tensor[1][1], tensor[2][2]});

    setFlags(0);  // Bullet's gyroscopic term would come on top of the one in `LinkGroup`.
    setActivationState(DISABLE_DEACTIVATION);
}

void Link::place(const Vec3& centre, const Frame& axes) {
    set_centre(simd::narrow(centre));
    unspent_ = simd::narrow(centre - simd::widen(this->centre()));
    const auto row = [&](int i) { return simd::to_bullet(simd::narrow({axes[0][i], axes[1][i], axes[2][i]})); };
    m_worldTransform.setBasis({row(0), row(1), row(2)});
}

double Link::kinetic_energy() const {
    const Float4 local_spin = simd::transposed(axes_) * spin();
    return 0.5 * (mass_ * simd::dot(velocity(), velocity()) +
                  simd::dot(local_spin * simd::load(getLocalInertia()), local_spin));
}

Float4 Link::local_direction(const Vec3& direction) const {
    return simd::transposed(axes_) * simd::narrow(direction);
}

void Link::tell_bullet() {
    const simd::Matrix rows = simd::transposed(axes_);
    m_worldTransform.setBasis({simd::to_bullet(rows.x), simd::to_bullet(rows.y), simd::to_bullet(rows.z)});
    updateInertiaTensor();
}

LinkGroup::LinkGroup(std::span<Link* const> links) {
    for (int lane = 0; lane < wide::lanes; ++lane) {
        const Link& link = *(links_[lane] = links[std::min<std::size_t>(lane, links.size() - 1)]);
        inertia_.set(lane, simd::load(link.getLocalInertia()));
        inverse_inertia_.set(lane, simd::load(link.getInvInertiaDiagLocal()));
        unspent_.set(lane, link.unspent_);
        const btQuaternion turn = link.getOrientation();
        quaternion_v_.set(lane, Float4{turn.x(), turn.y(), turn.z(), 0});
        quaternion_w_[lane] = turn.w();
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
    const wide::Vector from = wide::gather([&](int lane) { return links_[lane]->centre(); });
    const wide::Vector move = wide::gather([&](int lane) { return links_[lane]->velocity(); }) * dt + unspent_;
    const wide::Vector to = from + move;
    unspent_ = move - (to - from);
    scatter(to, [&](int lane, Float4 value) { links_[lane]->set_centre(value); });
    scatter(unspent_, [&](int lane, Float4 value) { links_[lane]->unspent_ = value; });
}

void LinkGroup::rotate(float dt) {
    using wide::Vector;
    // Turn by the spin at half step, from Euler's equations. The spin at the start would add energy.
    const Vector spin = transposed(axes_) * wide::gather([&](int lane) { return links_[lane]->spin(); });
    const Vector local_momentum = inertia_ * spin;
    const Vector momentum = axes_ * local_momentum;
    const Vector half = (spin + inverse_inertia_ * cross(local_momentum, spin) * (0.5F * dt)) * (0.5F * dt);
    const Vector tangent = half * (1 + dot(half, half) * (1.F / 3));  // tan, by its series

    // The quaternion times (tangent, 1).
    const wide::Matrix inverse_inertia = orient(quaternion_v_ + tangent * quaternion_w_ + cross(quaternion_v_, tangent),
                                                quaternion_w_ - dot(quaternion_v_, tangent));
    scatter(inverse_inertia * momentum,
            [&](int lane, Float4 value) { links_[lane]->setAngularVelocity(simd::to_bullet(value)); });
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
    publish(axes_, &Link::axes_);
    publish(inverse, &Link::inverse_inertia_);
    return inverse;
}

}  // namespace phasmid
