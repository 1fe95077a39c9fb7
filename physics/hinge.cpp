#include "physics/hinge.h"

#include <algorithm>

namespace phasmid {
namespace {

using namespace simd;

/// `axis`, made square to `fixed`; or `fallback`, which already is, if the two are parallel.
Vec3 squared_up(const Vec3& axis, const Vec3& fixed, const Vec3& fallback) {
    const Vec3 rest = axis - fixed * glm::dot(axis, fixed);
    return glm::dot(rest, rest) > 1e-8 ? glm::normalize(rest) : fallback;
}

/// The angles that equal `angles` up to whole turns and are nearest to `near`.
Float4 unwrapped(Float4 angles, Float4 near) {
    constexpr float turn = 6.28318531F;
    constexpr float rounding = 0x1.8p23F;
    return angles + turn * (((near - angles) * (1 / turn) + rounding) - rounding);
}

}  // namespace

Hinge::Hinge(Link& parent, Link& child, const Part& first, const Part& second, const BodyLayout::Hinge& genes,
             const PhysicsSettings& settings, float dt)
    : btTypedConstraint(MAX_CONSTRAINT_TYPE, parent, child),
      parent_pivot_(parent.local_point(first.position)),
      child_pivot_(child.local_point(first.position)) {
    for (int axis = 0; axis < 2; ++axis) {
        if (!genes.muscles[axis]) continue;
        rows_.softness[axis] = muscles_[axis].emplace(*genes.muscles[axis], settings, dt).softness();
    }

    // In f0 the two axes need not be square. The bending one keeps its direction if it has a muscle.
    Vec3 z = first.frame[2];
    Vec3 x = second.frame[0];
    if (muscle(Axis::bend)) {
        x = squared_up(x, z, first.frame[0]);
    } else {
        z = squared_up(z, x, second.frame[2]);
    }
    parent_x_ = parent.local_direction(x);
    parent_z_ = parent.local_direction(z);
    child_x_ = child.local_direction(x);
    child_z_ = child.local_direction(z);
}

void Hinge::prepare(float dt) {
    const Link& a = parent();
    const Link& b = child();
    const float correction = error_reduction / dt;

    const Float4 to_pivot_a = a.axes() * parent_pivot_;
    const Float4 to_pivot_b = b.axes() * child_pivot_;
    const Float4 gap = (b.centre() - a.centre()) + (to_pivot_b - to_pivot_a);
    widest_gap_squared_ = std::max(widest_gap_squared_, dot(gap, gap));
    rows_.parent_arm = to_pivot_a + 0.5F * gap;
    rows_.child_arm = to_pivot_b - 0.5F * gap;
    // Pivots move on arcs, and the solver sees only the tangents. Allowing for the curve keeps fast joints closed.
    const Float4 curve = cross(a.spin(), cross(a.spin(), to_pivot_a)) - cross(b.spin(), cross(b.spin(), to_pivot_b));
    rows_.velocity = 0.5F * dt * curve - correction * gap;

    const Float4 z = a.axes() * parent_z_;
    const Float4 x = b.axes() * child_x_;
    const Float4 rest_x = a.axes() * parent_x_;
    const Float4 turned_z = b.axes() * child_z_;
    const Float4 normal = cross(z, x);
    rows_.axes = {z, x, normal};
    const Float4 sines{-dot(normal, rest_x), -dot(normal, turned_z), 0, 0};
    const Float4 cosines{dot(x, rest_x), dot(z, turned_z), 1, 1};
    const Float4 angles = unwrapped(simd::atan2(sines, cosines), angles_);
    const Float4 moved = angles - angles_;
    angles_ = angles;

    const auto spin_about = [&](int axis) {
        return muscles_[axis] ? muscles_[axis]->pull(angles[axis], moved[axis]) : -correction * angles[axis];
    };
    rows_.spin = Float4{spin_about(0), spin_about(1), correction * dot(z, x), 0};
}

Effort Hinge::effort() const {
    Effort sum;
    for (const std::optional<Muscle>& muscle : muscles_) {
        if (muscle) sum = {sum.work + muscle->effort().work, sum.load + muscle->effort().load};
    }
    return sum;
}

void Hinge::getInfo1(btConstraintInfo1* info) {
    info->m_numConstraintRows = 6;
    info->nub = 0;
}

void Hinge::getInfo2(btConstraintInfo2* info) {
    const auto put = [](btScalar* row, Float4 values) {
        for (int i = 0; i < 3; ++i) row[i] = values[i];
    };
    const std::array axes{rows_.axes.x, rows_.axes.y, rows_.axes.z};
    for (int i = 0; i < 3; ++i) {
        Float4 direction{};
        direction[i] = 1;
        const int linear = i * info->rowskip;
        put(info->m_J1linearAxis + linear, -direction);
        put(info->m_J2linearAxis + linear, direction);
        put(info->m_J1angularAxis + linear, cross(direction, rows_.parent_arm));
        put(info->m_J2angularAxis + linear, cross(rows_.child_arm, direction));
        info->m_constraintError[linear] = rows_.velocity[i];

        const int angular = (i + 3) * info->rowskip;
        put(info->m_J1angularAxis + angular, -axes[i]);
        put(info->m_J2angularAxis + angular, axes[i]);
        info->m_constraintError[angular] = rows_.spin[i];
        info->cfm[angular] = rows_.softness[i];
    }
}

}  // namespace phasmid
