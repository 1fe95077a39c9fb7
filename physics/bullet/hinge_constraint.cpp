#include "physics/bullet/hinge_constraint.h"

#include <algorithm>

namespace phasmid::bullet {

void HingeConstraint::getInfo1(btConstraintInfo1* info) {
    info->m_numConstraintRows = 6;
    info->nub = 0;
}

void HingeConstraint::getInfo2(btConstraintInfo2* info) {
    using simd::Float4;
    const auto put = [](btScalar* row, Float4 values) {
        for (int i = 0; i < 3; ++i) row[i] = values[i];
    };
    const block::HingeGroup::Rows& rows = hinge_.group().rows();
    const int parent = hinge_.lane_of(Axis::bend);
    const int child = hinge_.lane_of(Axis::rotate);

    // Each angular row must see the change in its own angle only, even while the axes lean.
    const Float4 z = rows.axis.get(parent);
    const Float4 x = rows.axis.get(child);
    const float lean = simd::dot(z, x);
    const float squareness = std::max(1 - lean * lean, block::least_squareness);
    const std::array axes{(z - lean * x) / squareness, (x - lean * z) / squareness,
                          rows.normal.get(parent) / std::sqrt(squareness)};
    const wide::Float8 drive_softness = hinge_.group().drives().softness();
    const std::array softness{drive_softness[parent], drive_softness[child], rows.normal_softness[parent] * squareness};

    for (int i = 0; i < 3; ++i) {
        Float4 direction{};
        direction[i] = 1;
        const int linear = i * info->rowskip;
        put(info->m_J1linearAxis + linear, -direction);
        put(info->m_J2linearAxis + linear, direction);
        put(info->m_J1angularAxis + linear, simd::cross(direction, rows.arm.get(parent)));
        put(info->m_J2angularAxis + linear, simd::cross(rows.arm.get(child), direction));
        info->m_constraintError[linear] = rows.velocity.get(child)[i];
        info->cfm[linear] = rows.stretch_softness[child];

        const int angular = (i + 3) * info->rowskip;
        put(info->m_J1angularAxis + angular, -axes[i]);
        put(info->m_J2angularAxis + angular, axes[i]);
        info->m_constraintError[angular] = simd::dot(rows.spin.get(child), axes[i]);
        info->cfm[angular] = softness[i];
    }
}

}  // namespace phasmid::bullet
