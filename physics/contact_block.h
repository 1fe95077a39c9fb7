// One contact point with Coulomb friction, solved exactly with all else held still. It is defined here so that the
// solver's loops can inline it.
#pragma once

#include <BulletCollision/NarrowPhaseCollision/btManifoldPoint.h>

#include "physics/link.h"
#include "physics/motion.h"
#include "physics/muscle.h"

namespace phasmid {

/// Its vectors are in the contact's own frame: along the normal, and along the point's two friction directions.
class ContactBlock {
public:
    /// `other` is null if the link touches something that does not move.
    void set_up(btManifoldPoint& point, const Link& link, const Link* other, Motion* motions, float dt,
                float warm_start) {
        using namespace simd;
        point_ = &point;
        friction_ = point.m_combinedFriction;
        // A point that does not touch yet may close the gap, but no more; one that has sunk in is eased out.
        const float gap = point.getDistance();
        velocity_ = Float4{-(gap > 0 ? 1 : error_reduction) * gap / dt, 0, 0, 0};

        const Matrix frame{load(point.m_normalWorldOnB), load(point.m_lateralFrictionDir1),
                           load(point.m_lateralFrictionDir2)};
        const Float4 position = load(point.m_positionWorldOnA);
        Matrix response = own_.set(link, motions, position, frame);
        float inverse_mass = link.getInvMass();
        other_.motion = nullptr;
        if (other != nullptr) {
            response = response + other_.set(*other, motions, position, {-frame.x, -frame.y, -frame.z});
            inverse_mass += other->getInvMass();
        }
        sliding_mass_ = 1 / (response.y[1] + response.z[2] + inverse_mass);
        response = response + Matrix{Float4{inverse_mass}, Float4{0, inverse_mass}, Float4{0, 0, inverse_mass}};
        impulse_per_velocity_ = inverse_of_symmetric(response);
        normal_mass_ = 1 / response.x[0];
        normal_response_ = response.x;

        impulse_ =
            warm_start * Float4{point.m_appliedImpulse, point.m_appliedImpulseLateral1, point.m_appliedImpulseLateral2};
        push(impulse_);
    }

    void solve() {
        simd::Float4 error = velocity_ - own_.velocity();
        if (other_.motion != nullptr) error -= other_.velocity();
        if (impulse_[0] == 0 && error[0] <= 0) return;

        const simd::Float4 change = impulse_per_velocity_ * error;
        const simd::Float4 sticking = impulse_ + change;
        const simd::Float4 squares = sticking * sticking;
        if (sticking[0] > 0 && squares[1] + squares[2] <= friction_ * friction_ * squares[0]) {
            push(change);
            impulse_ = sticking;
        } else {
            const simd::Float4 impulse = sliding(error);
            push(impulse - impulse_);
            impulse_ = impulse;
        }
    }

    void finish() const {
        point_->m_appliedImpulse = impulse_[0];
        point_->m_appliedImpulseLateral1 = impulse_[1];
        point_->m_appliedImpulseLateral2 = impulse_[2];
    }

private:
    /// How one link moves at the point, and how it answers an impulse there.
    struct Side {
        simd::Matrix velocity_per_velocity;
        simd::Matrix velocity_per_spin;
        simd::Matrix velocity_per_impulse;
        simd::Matrix spin_per_impulse;
        Motion* motion = nullptr;

        /// Returns the point's velocity for each unit of impulse, as far as it comes from the link's turning.
        simd::Matrix set(const Link& link, Motion* motions, simd::Float4 position, const simd::Matrix& frame) {
            using namespace simd;
            motion = motions + link.getCompanionId();
            const Float4 arm = position - link.centre();
            const Matrix twist{cross(arm, frame.x), cross(arm, frame.y), cross(arm, frame.z)};
            const float inverse_mass = link.getInvMass();
            velocity_per_velocity = transposed(frame);
            velocity_per_spin = transposed(twist);
            velocity_per_impulse = {frame.x * inverse_mass, frame.y * inverse_mass, frame.z * inverse_mass};
            spin_per_impulse = link.inverse_inertia() * twist;
            return velocity_per_spin * spin_per_impulse;
        }

        [[nodiscard]] simd::Float4 velocity() const {
            return velocity_per_velocity * motion->velocity + velocity_per_spin * motion->spin;
        }

        void push(simd::Float4 impulse) const {
            *motion = {motion->velocity + velocity_per_impulse * impulse, motion->spin + spin_per_impulse * impulse};
        }
    };

    void push(simd::Float4 impulse) const {
        own_.push(impulse);
        if (other_.motion != nullptr) other_.push(impulse);
    }

    /// The normal first, then friction within its circle. One mass for both tangents makes the friction settle
    /// exactly against the slip, whatever the link's shape.
    [[nodiscard]] simd::Float4 sliding(simd::Float4 error) const {
        const float added = normal_mass_ * error[0];
        const float pressure = impulse_[0] + added;
        if (pressure <= 0) return simd::Float4{};
        simd::Float4 impulse = impulse_ + sliding_mass_ * (error - normal_response_ * added);
        const simd::Float4 squares = impulse * impulse;
        const float most = friction_ * pressure;
        if (const float grip = squares[1] + squares[2]; grip > most * most) impulse *= most / std::sqrt(grip);
        impulse[0] = pressure;
        return impulse;
    }

    Side own_;
    simd::Matrix impulse_per_velocity_;
    simd::Float4 normal_response_{};
    simd::Float4 velocity_{};
    simd::Float4 impulse_{};
    float friction_ = 0;
    float normal_mass_ = 0;
    float sliding_mass_ = 0;
    btManifoldPoint* point_ = nullptr;
    Side other_;
};

}  // namespace phasmid
