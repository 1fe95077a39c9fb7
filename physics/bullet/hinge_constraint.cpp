#include "physics/bullet/hinge_constraint.h"

#include <algorithm>
#include <array>

namespace phasmid::bullet {

void HingeConstraint::getInfo1(btConstraintInfo1* info) {
    info->m_numConstraintRows = 6;
    info->nub = 0;
}

void HingeConstraint::getInfo2(btConstraintInfo2* info) {
    const auto put = [](btScalar* row, Float3 values) {
        for (int i = 0; i < 3; ++i) row[i] = values[i];
    };

    // Each angular row must see the change in its own angle only, even while the axes lean.
    const Float3 z = rows.bend_axis;
    const Float3 x = rows.rotate_axis;
    const float lean = dot(z, x);
    const float squareness = std::max(1 - lean * lean, block::least_squareness);
    const std::array axes{(z - lean * x) / squareness, (x - lean * z) / squareness,
                          rows.normal / std::sqrt(squareness)};
    const std::array softness{rows.bend_softness, rows.rotate_softness, rows.normal_softness * squareness};

    for (int i = 0; i < 3; ++i) {
        Float3 direction{};
        direction[i] = 1;
        const int linear = i * info->rowskip;
        put(info->m_J1linearAxis + linear, -direction);
        put(info->m_J2linearAxis + linear, direction);
        put(info->m_J1angularAxis + linear, cross(direction, rows.parent_arm));
        put(info->m_J2angularAxis + linear, cross(rows.child_arm, direction));
        info->m_constraintError[linear] = -rows.velocity[i];
        info->cfm[linear] = rows.stretch_softness;

        const int angular = (i + 3) * info->rowskip;
        put(info->m_J1angularAxis + angular, -axes[i]);
        put(info->m_J2angularAxis + angular, axes[i]);
        info->m_constraintError[angular] = -dot(rows.spin, axes[i]);
        info->cfm[angular] = softness[i];
    }
}

}  // namespace phasmid::bullet
