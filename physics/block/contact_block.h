// The three rows of a contact, solved at once. It is in a header so that the solver's loops can inline it.
//
// Symbols are as in hinge_block.h. F has the contact's normal and its two friction directions as columns, rᵢ goes from
// a link's centre to the contact, d is the distance that is left, and μ the coefficient of friction. In F's axes:
//
//   u = Fᵀ ((v₁ + ω₁ × r₁) - (v₂ + ω₂ × r₂))        J = Fᵀ | E  -[r₁]  -E  [r₂] |
//   K = J M⁻¹ Jᵀ = Fᵀ Σ (E / mᵢ - [rᵢ] Iᵢ⁻¹ [rᵢ]) F     `response`
//   u* = (-d / dt, 0, 0) while d > 0, and `error_reduction` times that once it has sunk in
//
// The impulse p must lie in Coulomb's cone: p₀ ≥ 0 and |(p₁, p₂)| ≤ μ p₀. A pass first tries p + K⁻¹ (u* - u), with
// which the point sticks. If that is outside the cone, the point slides or leaves: the normal row is solved alone, and
// friction then takes up what it can of the slip, within its circle.
#pragma once

#include "physics/block/contact.h"
#include "physics/block/muscle.h"

namespace phasmid::block {

/// Its vectors are in the contact's own frame: along the normal, and along the point's two friction directions.
class ContactBlock {
public:
    /// It starts from this share of the contact's last impulse.
    void set_up(Contact& contact, float dt, float kept) {
        using namespace simd;
        contact_ = &contact;
        friction_ = contact.friction;
        const float gap = contact.distance;
        velocity_ = Float4{-(gap > 0 ? 1 : error_reduction) * gap / dt, 0, 0, 0};

        const Matrix& frame = contact.frame;
        Matrix response = own_.set(*contact.link, contact.position, frame);
        float inverse_mass = contact.link->inverse_mass;
        other_.motion = nullptr;
        if (contact.other != nullptr) {
            response = response + other_.set(*contact.other, contact.position, {-frame.x, -frame.y, -frame.z});
            inverse_mass += contact.other->inverse_mass;
        }
        sliding_mass_ = 1 / (response.y[1] + response.z[2] + inverse_mass);
        response = response + Matrix{Float4{inverse_mass}, Float4{0, inverse_mass}, Float4{0, 0, inverse_mass}};
        impulse_per_velocity_ = inverse_of_symmetric(response);
        normal_mass_ = 1 / response.x[0];
        normal_response_ = response.x;

        impulse_ = kept * contact.impulse;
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

    void finish() const { contact_->impulse = impulse_; }

private:
    /// How one link moves at the point, and how it answers an impulse there.
    struct Side {
        simd::Matrix velocity_per_velocity;
        simd::Matrix velocity_per_spin;
        simd::Matrix velocity_per_impulse;
        simd::Matrix spin_per_impulse;
        Motion* motion = nullptr;

        /// Returns the point's velocity for each unit of impulse, as far as it comes from the link's turning.
        simd::Matrix set(Link& link, simd::Float4 position, const simd::Matrix& frame) {
            using namespace simd;
            motion = &link.motion;
            const Float4 arm = position - link.centre;
            const Matrix twist{cross(arm, frame.x), cross(arm, frame.y), cross(arm, frame.z)};
            const float inverse_mass = link.inverse_mass;
            velocity_per_velocity = transposed(frame);
            velocity_per_spin = transposed(twist);
            velocity_per_impulse = {frame.x * inverse_mass, frame.y * inverse_mass, frame.z * inverse_mass};
            spin_per_impulse = link.inverse_inertia * twist;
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
    Contact* contact_ = nullptr;
    Side other_;
};

}  // namespace phasmid::block
