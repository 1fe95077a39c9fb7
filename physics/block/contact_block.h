// The three rows of a contact, solved at once.
//
// Symbols are as in hinge_block.h. n is the contact's normal, rᵢ goes from a link's centre to the contact, d is the
// distance that is left, and μ the coefficient of friction:
//
//   u = (v₁ + ω₁ × r₁) - (v₂ + ω₂ × r₂)         J = | E  -[r₁]  -E  [r₂] |
//   K = J M⁻¹ Jᵀ = Σ (E / mᵢ - [rᵢ] Iᵢ⁻¹ [rᵢ])     `response`
//   u* = -n d / dt while d > 0, and `error_reduction` times that once it has sunk in
//
// The impulse p must lie in Coulomb's cone: p·n ≥ 0, and the rest of p is at most μ p·n. A pass first tries
// p + K⁻¹ (u* - u), with which the point sticks. If that is outside the cone, the point slides or leaves: the normal
// row is solved alone, and friction then takes up what it can of the slip, within its circle.
#pragma once

#include "physics/block/contact.h"
#include "physics/block/muscle.h"

namespace phasmid::block {

template <class F>
struct AnyNormal {
    Vector3<F> normal;

    [[nodiscard]] F along(const Vector3<F>& v) const { return dot(v, normal); }
    /// What is left of `v` in the plane.
    [[nodiscard]] Vector3<F> across(const Vector3<F>& v) const { return v - normal * along(v); }
    [[nodiscard]] F square_across(const Vector3<F>& v) const { return dot(across(v), across(v)); }
    [[nodiscard]] Vector3<F> plus(const Vector3<F>& v, F amount) const { return v + normal * amount; }
    /// For a `v` in the plane.
    [[nodiscard]] Vector3<F> raised(const Vector3<F>& v, F amount) const { return plus(v, amount); }
    [[nodiscard]] Vector3<F> column_of(const Symmetric<F>& m) const { return m * normal; }
};

/// The same for level ground, in far fewer operations.
template <class F>
struct Upwards {
    explicit Upwards(const Vector3<F>& /*normal*/ = {}) {}

    [[nodiscard]] F along(const Vector3<F>& v) const { return v.z; }
    [[nodiscard]] Vector3<F> across(const Vector3<F>& v) const { return {v.x, v.y, F{}}; }
    [[nodiscard]] F square_across(const Vector3<F>& v) const { return v.x * v.x + v.y * v.y; }
    [[nodiscard]] Vector3<F> plus(const Vector3<F>& v, F amount) const { return {v.x, v.y, v.z + amount}; }
    [[nodiscard]] Vector3<F> raised(const Vector3<F>& v, F amount) const { return {v.x, v.y, amount}; }
    [[nodiscard]] Vector3<F> column_of(const Symmetric<F>& m) const { return m.whole().z; }
};

/// Finds a contact's impulse, whatever it is between.
template <class F, class Normal>
class Cone {
public:
    /// `inverse_mass` is that of both links together, and `rate` the physics steps in a second.
    void set_up(const Normal& normal, F distance, F friction, const Symmetric<F>& response, F inverse_mass, F rate) {
        normal_ = normal;
        friction_ = friction;
        closing_ = (distance > 0 ? distance : distance * error_reduction) * rate;
        impulse_per_velocity_ = response.inverse();
        normal_response_ = normal.column_of(response);
        const F yield = normal.along(normal_response_);
        normal_mass_ = 1 / yield;
        sliding_mass_ = 1 / (response.trace() - yield - inverse_mass);
    }

    /// Whether a pass has anything to do, given the impulse so far and the velocity u.
    [[nodiscard]] lanes::Mask<F> is_pressed(const Vector3<F>& impulse, const Vector3<F>& velocity) const {
        return lanes::max(normal_.along(impulse), -(normal_.along(velocity) + closing_)) > 0;
    }

    /// The new impulse.
    [[nodiscard]] Vector3<F> solve(const Vector3<F>& impulse, const Vector3<F>& velocity) const {
        const Vector3<F> excess = normal_.plus(velocity, closing_);
        const Vector3<F> sticking = impulse - impulse_per_velocity_ * excess;
        const F most = friction_ * normal_.along(sticking);
        const auto sticks = normal_.along(sticking) > 0 && normal_.square_across(sticking) <= most * most;
        if constexpr (lanes::Scalar<F>) {
            if (sticks) return sticking;
        }
        return pick(sticks, sticking, sliding(impulse, excess));
    }

private:
    /// The normal first, then friction within its circle. One mass for both tangents makes the friction settle
    /// exactly against the slip, whatever the link's shape.
    [[nodiscard]] Vector3<F> sliding(const Vector3<F>& impulse, const Vector3<F>& excess) const {
        const F eased = normal_mass_ * normal_.along(excess);
        const F pressure = normal_.along(impulse) - eased;
        const Vector3<F> wanted = impulse - (excess - normal_response_ * eased) * sliding_mass_;
        const F most = friction_ * pressure;
        const F grip = normal_.square_across(wanted);
        const F share = grip > most * most ? most / lanes::sqrt(grip) : lanes::all<F>(1.F);
        return pick(pressure > 0, normal_.raised(normal_.across(wanted) * share, pressure), Vector3<F>{});
    }

    Symmetric<F> impulse_per_velocity_;
    Vector3<F> normal_response_;
    F closing_{};  ///< The speed at which the point may come closer.
    F friction_{};
    F normal_mass_{};
    F sliding_mass_{};
    [[no_unique_address]] Normal normal_;
};

/// A link against the ground, in the lanes in which it `is_there`.
template <class F, class Normal>
struct GroundBlock {
    void set_up(const Normal& normal, F distance, F friction, F rate) {
        const Lightness<F>& lightness = link->lightness;
        cone.set_up(normal, distance, friction, lightness.response(arm), lightness.inverse_mass, rate);
        impulse = impulse * lanes::all<F>(warm_start);
        push(is_there, impulse);
    }

    void solve() {
        const Vector3<F> velocity = link->motion.velocity_at(arm);
        const lanes::Mask<F> is_pressed = is_there && cone.is_pressed(impulse, velocity);
        if (!lanes::any(is_pressed)) return;
        const Vector3<F> solved = cone.solve(impulse, velocity);
        push(is_pressed, solved - impulse);
        impulse = pick(is_pressed, solved, impulse);
    }

    void push(lanes::Mask<F> mask, const Vector3<F>& change) const {
        link->motion = pick(mask, link->motion + link->lightness.answer(change, cross(arm, change)), link->motion);
    }

    Cone<F, Normal> cone;
    Vector3<F> arm;
    Vector3<F> impulse;
    lanes::Mask<F> is_there{};
    LinkOf<F>* link = nullptr;
};

class ContactBlock {
public:
    /// It starts from this share of the contact's last impulse.
    void set_up(Contact& contact, float rate, float kept) {
        contact_ = &contact;
        Symmetric<float> response;
        float inverse_mass = 0;
        const auto add = [&](const Link& link, const Float3& position, Float3& arm) {
            arm = position - link.centre;
            response = response + link.lightness.response(arm);
            inverse_mass += link.lightness.inverse_mass;
        };
        add(*contact.link, contact.position, arm_);
        if (contact.other != nullptr) add(*contact.other, contact.position - contact.lap, other_arm_);
        cone_.set_up({contact.normal}, contact.distance, contact.friction, response, inverse_mass, rate);
        push(contact.impulse = contact.impulse * kept);
    }

    void solve() const {
        Contact& contact = *contact_;
        Float3 velocity = contact.link->motion.velocity_at(arm_);
        if (contact.other != nullptr) velocity -= contact.other->motion.velocity_at(other_arm_);
        if (!cone_.is_pressed(contact.impulse, velocity)) return;
        const Float3 solved = cone_.solve(contact.impulse, velocity);
        push(solved - contact.impulse);
        contact.impulse = solved;
    }

private:
    void push(const Float3& impulse) const {
        contact_->link->push(impulse, cross(arm_, impulse));
        if (contact_->other != nullptr) contact_->other->push(-impulse, cross(impulse, other_arm_));
    }

    Cone<float, AnyNormal<float>> cone_;
    Float3 arm_;
    Float3 other_arm_;
    Contact* contact_ = nullptr;
};

}  // namespace phasmid::block
