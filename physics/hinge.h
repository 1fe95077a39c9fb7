// A joint that muscles move: one Bullet constraint that serves both solvers.
//
// The pivot is the joint's first part. The bending axis is that part's z, fixed in the parent link; the rotating
// axis is the second part's x, fixed in the child. Six rows hold the links: three at the pivot, one that keeps the
// two axes square, and one about each axis, which is a spring if it has a muscle and locked if not.
#pragma once

#include <array>
#include <optional>

#include <BulletDynamics/ConstraintSolver/btTypedConstraint.h>

#include "physics/link.h"
#include "physics/muscle.h"

namespace phasmid {

/// The share of a joint's or a contact's error that each physics step corrects.
inline constexpr float error_reduction = 0.2F;

class Hinge final : public btTypedConstraint {
public:
    /// What the solver is asked for in this physics step. Speeds are the child's relative to the parent's.
    struct Rows {
        simd::Float4 parent_arm{};  ///< From each centre to the midpoint of the two pivots. Pushing both links at
        simd::Float4 child_arm{};   ///< that one point conserves angular momentum even while the joint gapes.
        simd::Float4 velocity{};
        simd::Matrix axes;        ///< Columns: bend, rotate, and the normal of both.
        simd::Float4 spin{};      ///< About each of those.
        simd::Float4 softness{};  ///< Likewise.
    };

    Hinge(Link& parent, Link& child, const Part& first, const Part& second, const BodyLayout::Hinge& genes,
          const PhysicsSettings& settings, float dt);

    /// Measures the joint, steps its muscles and fills `rows`.
    void prepare(float dt);

    [[nodiscard]] const Rows& rows() const { return rows_; }
    [[nodiscard]] const Link& parent() const { return static_cast<const Link&>(m_rbA); }
    [[nodiscard]] const Link& child() const { return static_cast<const Link&>(m_rbB); }
    [[nodiscard]] std::optional<Muscle>& muscle(Axis axis) { return muscles_[static_cast<int>(axis)]; }
    [[nodiscard]] float angle(Axis axis) const { return angles_[static_cast<int>(axis)]; }
    [[nodiscard]] Effort effort() const;

    /// The greatest distance there has been between the two pivots, in m.
    [[nodiscard]] float widest_gap() const { return std::sqrt(widest_gap_squared_); }

    void getInfo1(btConstraintInfo1* info) override;
    void getInfo2(btConstraintInfo2* info) override;
    void setParam(int /*number*/, btScalar /*value*/, int /*axis*/) override {}
    [[nodiscard]] btScalar getParam(int /*number*/, int /*axis*/) const override { return 0; }

    /// The impulses on the child in the last physics step, from which the block solver starts the next.
    simd::Float4 linear_impulse{};
    simd::Float4 angular_impulse{};

private:
    simd::Float4 parent_pivot_;
    simd::Float4 child_pivot_;
    simd::Float4 parent_x_;  ///< The two axes at rest, in each link's own frame.
    simd::Float4 parent_z_;
    simd::Float4 child_x_;
    simd::Float4 child_z_;
    simd::Float4 angles_{};  ///< Bend and rotation, counted on past ±180°.
    Rows rows_;
    std::array<std::optional<Muscle>, 2> muscles_;
    float widest_gap_squared_ = 0;
};

}  // namespace phasmid
