// The units of the block solver's work: one hinge, or one contact point, solved exactly with all else held still.
// They are defined here so that the solver's loops can inline them.
#pragma once

#include <algorithm>

#include <BulletCollision/NarrowPhaseCollision/btManifoldPoint.h>

#include "physics/hinge.h"

namespace phasmid::blocks {

using namespace simd;

struct Motion {
    Float4 velocity{};
    Float4 spin{};
};

/// How one link answers an impulse at one point.
class Lever {
public:
    void set(const Link& link, Motion& motion, Float4 arm) {
        motion_ = &motion;
        inverse_inertia_ = &link.inverse_inertia();
        arm_ = arm;
        inverse_mass_ = Float4{} + link.getInvMass();
        spin_per_impulse_ = after_cross(*inverse_inertia_, arm);
    }

    [[nodiscard]] Float4 spin() const { return motion_->spin; }
    [[nodiscard]] Float4 point_velocity() const { return motion_->velocity + cross(motion_->spin, arm_); }
    [[nodiscard]] const Matrix& spin_per_impulse() const { return spin_per_impulse_; }
    [[nodiscard]] Matrix velocity_per_impulse() const {
        return diagonal(inverse_mass_[0]) + crossed_with(spin_per_impulse_, arm_);
    }

    void push(Float4 impulse) const {
        const Float4 turn = spin_per_impulse_ * impulse;
        *motion_ = {motion_->velocity + inverse_mass_ * impulse, motion_->spin + turn};
    }

    template <int Sign>
    void push(Float4 impulse, Float4 twist) const {
        const Float4 move = inverse_mass_ * impulse;
        const Float4 turn = spin_per_impulse_ * impulse + *inverse_inertia_ * twist;
        *motion_ = Sign > 0 ? Motion{motion_->velocity + move, motion_->spin + turn}
                            : Motion{motion_->velocity - move, motion_->spin - turn};
    }

private:
    Float4 arm_{};
    Float4 inverse_mass_{};
    Matrix spin_per_impulse_;
    const Matrix* inverse_inertia_ = nullptr;
    Motion* motion_ = nullptr;
};

/// All six rows of a hinge, in the world's axes.
class HingeBlock {
public:
    void set_up(Hinge& hinge, Motion& parent, Motion& child, float warm_start) {
        const Hinge::Rows& rows = hinge.rows();
        hinge_ = &hinge;
        parent_.set(hinge.parent(), parent, rows.parent_arm);
        child_.set(hinge.child(), child, rows.child_arm);
        velocity_ = rows.velocity;
        spin_ = rows.axes * rows.spin;
        softness_ = outer(rows.axes.x * spread<0>(rows.softness), rows.axes.x) +
                    outer(rows.axes.y * spread<1>(rows.softness), rows.axes.y);

        // The 6×6 matrix is [linear, couplingᵀ; coupling, angular]. Invert it through the Schur complement.
        const Matrix linear = parent_.velocity_per_impulse() + child_.velocity_per_impulse();
        const Matrix coupling = parent_.spin_per_impulse() + child_.spin_per_impulse();
        const Matrix angular_inverse =
            inverse_of_symmetric(hinge.parent().inverse_inertia() + hinge.child().inverse_inertia() + softness_);
        const Matrix carried = angular_inverse * coupling;
        impulse_per_velocity_ = inverse_of_symmetric(linear - transposed(coupling) * carried);
        counter_twist_per_velocity_ = carried * impulse_per_velocity_;
        counter_impulse_per_spin_ = transposed(counter_twist_per_velocity_);
        twist_per_spin_ = angular_inverse + carried * counter_impulse_per_spin_;

        impulse_ = twist_ = Float4{};
        apply(warm_start * hinge.linear_impulse, warm_start * hinge.angular_impulse);
    }

    void solve() {
        const Float4 velocity_error = velocity_ + parent_.point_velocity() - child_.point_velocity();
        const Float4 spin_error = spin_ + parent_.spin() - child_.spin();
        apply(impulse_per_velocity_ * velocity_error - counter_impulse_per_spin_ * spin_error,
              twist_per_spin_ * spin_error - counter_twist_per_velocity_ * velocity_error);
    }

    void finish() const {
        hinge_->linear_impulse = impulse_;
        hinge_->angular_impulse = twist_;
    }

private:
    void apply(Float4 impulse, Float4 twist) {
        parent_.push<-1>(impulse, twist);
        child_.push<1>(impulse, twist);
        impulse_ += impulse;
        twist_ += twist;
        spin_ -= softness_ * twist;
    }

    Lever parent_;
    Lever child_;
    Matrix impulse_per_velocity_;
    Matrix counter_impulse_per_spin_;
    Matrix counter_twist_per_velocity_;
    Matrix twist_per_spin_;
    Matrix softness_;
    Float4 velocity_{};
    Float4 spin_{};
    Float4 impulse_{};
    Float4 twist_{};
    Hinge* hinge_ = nullptr;
};

/// A point of a link against something that does not move, with Coulomb friction.
class ContactBlock {
public:
    void set_up(btManifoldPoint& point, const Link& link, Motion& motion, float dt, float warm_start) {
        point_ = &point;
        lever_.set(link, motion, load(point.m_positionWorldOnA) - link.centre());
        normal_ = load(point.m_normalWorldOnB);
        friction_ = point.m_combinedFriction;
        // A point that does not touch yet may close the gap, but no more; one that has sunk in is eased out.
        const float gap = point.getDistance();
        velocity_ = normal_ * (-(gap > 0 ? 1 : error_reduction) * gap / dt);

        const Matrix response = lever_.velocity_per_impulse();
        impulse_per_velocity_ = inverse_of_symmetric(response);
        normal_response_ = response * normal_;
        const float along_normal = dot(normal_response_, normal_);
        normal_mass_ = 1 / along_normal;
        sliding_mass_ = 1 / (response.x[0] + response.y[1] + response.z[2] - along_normal - link.getInvMass());

        impulse_ = warm_start * (normal_ * point.m_appliedImpulse + load(point.m_lateralFrictionDir1));
        lever_.push(impulse_);
    }

    void solve() {
        const Float4 error = velocity_ - lever_.point_velocity();
        const Float4 sticking = impulse_ + impulse_per_velocity_ * error;
        const float pressure = dot(sticking, normal_);
        const Float4 grip = sticking - normal_ * pressure;
        const bool sticks = pressure > 0 && dot(grip, grip) <= friction_ * friction_ * pressure * pressure;
        const Float4 impulse = sticks ? sticking : sliding(error);
        lever_.push(impulse - impulse_);
        impulse_ = impulse;
    }

    void finish() const {
        point_->m_appliedImpulse = dot(impulse_, normal_);
        point_->m_lateralFrictionDir1 = to_bullet(impulse_ - normal_ * point_->m_appliedImpulse);
    }

private:
    /// The normal first, then friction within its circle. One mass for both tangents makes the friction settle
    /// exactly against the slip, whatever the link's shape.
    [[nodiscard]] Float4 sliding(Float4 error) const {
        const float old_pressure = dot(impulse_, normal_);
        const float pressure = old_pressure + normal_mass_ * dot(error, normal_);
        if (pressure <= 0) return Float4{};
        Float4 grip = impulse_ + sliding_mass_ * (error - normal_response_ * (pressure - old_pressure));
        grip -= normal_ * dot(grip, normal_);
        const float size = std::sqrt(dot(grip, grip));
        const float most = friction_ * pressure;
        return normal_ * pressure + (size > most ? grip * (most / size) : grip);
    }

    Lever lever_;
    Matrix impulse_per_velocity_;
    Float4 normal_{};
    Float4 normal_response_{};
    Float4 velocity_{};
    Float4 impulse_{};
    float friction_ = 0;
    float normal_mass_ = 0;
    float sliding_mass_ = 0;
    btManifoldPoint* point_ = nullptr;
};

}  // namespace phasmid::blocks
