#include "physics/link.h"

namespace phasmid {
namespace {

using namespace simd;

/// What each mass adds about every axis, in kg m². Without it a straight stick could roll at any speed.
constexpr double own_inertia = 0.36;

btMatrix3x3 inertia_about(const Vec3& centre, std::span<const Vec3> masses) {
    Frame sum{0};
    for (const Vec3& position : masses) {
        const Vec3 r = position - centre;
        sum += Frame{glm::dot(r, r) + own_inertia} - Frame{r * r.x, r * r.y, r * r.z};
    }
    return {to_bullet(narrow(sum[0])), to_bullet(narrow(sum[1])), to_bullet(narrow(sum[2]))};
}

}  // namespace

Link::Link(std::span<const Vec3> masses) : btRigidBody(0, nullptr, nullptr), mass_(static_cast<double>(masses.size())) {
    Vec3 middle{0};
    for (const Vec3& position : masses) middle += position / mass_;
    m_worldTransform.setOrigin(to_bullet(narrow(middle)));
    unspent_ = narrow(middle - widen(centre()));

    btMatrix3x3 tensor = inertia_about(middle, masses);
    btMatrix3x3 principal_axes;
    tensor.diagonalize(principal_axes, 1e-7F, 30);
    inertia_ = Float4{tensor[0][0], tensor[1][1], tensor[2][2], 0};
    setMassProps(static_cast<float>(mass_), to_bullet(inertia_));
    btQuaternion turn;
    principal_axes.getRotation(turn);
    orient(Float4{turn.x(), turn.y(), turn.z(), turn.w()});

    setFlags(0);  // Bullet's gyroscopic term would come on top of the one in `advance`.
    setActivationState(DISABLE_DEACTIVATION);
}

Float4 Link::local_direction(const Vec3& direction) const {
    return transposed(axes_) * narrow(direction);
}

void Link::advance(float dt) {
    const Float4 from = centre();
    const Float4 move = velocity() * dt + unspent_;
    const Float4 to = from + move;
    unspent_ = move - (to - from);
    m_worldTransform.setOrigin(to_bullet(to));

    // Turn by the spin at half step, from Euler's equations. The spin at the start would add energy.
    const Float4 local_spin = transposed(axes_) * spin();
    const Float4 local_momentum = inertia_ * local_spin;
    const Float4 momentum = axes_ * local_momentum;
    const Float4 half =
        (local_spin + 0.5F * dt * load(getInvInertiaDiagLocal()) * cross(local_momentum, local_spin)) * (0.5F * dt);
    const Float4 tangent = half * (1 + dot(half, half) * (1.F / 3));  // tan, by its series

    // q (tangent, 1)
    Float4 product = spread<3>(quaternion_) * tangent + cross(quaternion_, tangent);
    product[3] = -dot(quaternion_, tangent);
    orient(quaternion_ + product);
    setAngularVelocity(to_bullet(inverse_inertia_ * momentum));
}

void Link::orient(Float4 quaternion) {
    const Float4 squares = quaternion * quaternion;
    quaternion_ = quaternion * (1 / std::sqrt((squares[0] + squares[1]) + (squares[2] + squares[3])));

    // R = 1 + 2 w [v]× + 2 [v]×²
    const Float4 v = quaternion_ * Float4{1, 1, 1, 0};
    const float w = quaternion_[3];
    const Matrix symmetric = outer(v + v, v) + diagonal(2 * w * w - 1);
    const Float4 s = v * (2 * w);
    const Matrix skew{shuffle<3, 2, 1, 3>(s) * Float4{0, 1, -1, 0}, shuffle<2, 3, 0, 3>(s) * Float4{-1, 0, 1, 0},
                      shuffle<1, 0, 3, 3>(s) * Float4{1, -1, 0, 0}};
    axes_ = symmetric + skew;
    const Matrix rows = symmetric - skew;
    m_worldTransform.setBasis({to_bullet(rows.x), to_bullet(rows.y), to_bullet(rows.z)});

    const Float4 inverse = load(getInvInertiaDiagLocal());
    inverse_inertia_ =
        Matrix{axes_.x * spread<0>(inverse), axes_.y * spread<1>(inverse), axes_.z * spread<2>(inverse)} * rows;
}

}  // namespace phasmid
