// All six rows of a hinge, solved at once.
//
// Symbols, for link i (1 is the parent, and 2 the child), all in the world's axes:
//
//   vᵢ, ωᵢ   its velocity and spin
//   mᵢ, Iᵢ   its mass and inertia tensor
//   rᵢ       from its centre to the midpoint of the two pivots; [r] is the matrix of r × ·
//   p, t     the impulse at that point and the angular impulse ("twist") on link 1; link 2 gets -p and -t
//
// The constraint. The pivots keep together, and the links turn against each other only as the muscles say:
//
//   u = (v₁ + ω₁ × r₁) - (v₂ + ω₂ × r₂) = u* - s p         three rows at the pivot
//   w = ω₁ - ω₂                         = w* - S t         three angular rows
//
// u* and w* are the aims, `velocity` and `spin` of `HingeRows`. s and S are the softnesses that make a row an
// implicit spring (`RowLaw` in muscle.h), and are 0 where it is rigid. With the hinge's axes a₁ and a₂, and
// n = a₁ × a₂:
//
//   S = s₁ a₁ a₁ᵀ + s₂ a₂ a₂ᵀ + sₙ n nᵀ
//
// The Jacobian, over (v₁, ω₁, v₂, ω₂), where E is the 3×3 identity:
//
//   J = | E  -[r₁]  -E   [r₂] |
//       | 0    E     0   -E   |
//
// So impulses change (u, w), together with what softness takes off the aims, by K (p, t):
//
//   K = J M⁻¹ Jᵀ + softness = | A  Bᵀ |     A = (1/m₁ + 1/m₂ + s) E - Σ [rᵢ] Iᵢ⁻¹ [rᵢ]     `linear`
//                             | B  C  |     B = Σ Iᵢ⁻¹ [rᵢ]                                `coupling`
//                                           C = Σ Iᵢ⁻¹ + S
//
// K is factored once in each physics step, through the Schur complement of C:
//
//   D = C⁻¹ B     `carried`               P = (A - Bᵀ D)⁻¹     `impulse_per_velocity`
//
// A pass takes the errors eᵤ = u* - s p - u and eω = w* - S t - w, finds the change to (p, t), and applies it:
//
//   Δp = P (eᵤ - Dᵀ eω),    Δt = C⁻¹ eω - D Δp
//   Δvᵢ = ±Δp / mᵢ,    Δωᵢ = ±Iᵢ⁻¹ (rᵢ × Δp + Δt)
//
// That meets all six rows exactly, until a neighbour's pass disturbs them. No row is clamped: a muscle's strength
// limits its aim instead. Sources: E. Catto, "Iterative Dynamics with Temporal Coherence" (2005), for the passes and
// the warm start, and his "Soft Constraints" (2011) for the softness.
#pragma once

#include "physics/block/hinge.h"
#include "physics/lanes/wiring.h"

namespace phasmid::block {

template <class F>
class HingeBlock {
public:
    using Links = lanes::Among<F, LinkOf<F>>;

    void set_up(HingeOf<F>& hinge, const HingeRows<F>& rows, const Links& parents, const Links& children) {
        hinge_ = &hinge;
        parent_ = {parents, rows.parent_arm, parents.get(&LinkOf<F>::lightness)};
        child_ = {children, rows.child_arm, children.get(&LinkOf<F>::lightness)};
        const Lightness<F>& a = parent_.lightness;
        const Lightness<F>& b = child_.lightness;

        const Symmetric<F> softness = Symmetric<F>::outer(rows.bend_axis, rows.bend_softness) +
                                      Symmetric<F>::outer(rows.rotate_axis, rows.rotate_softness) +
                                      Symmetric<F>::outer(rows.normal, rows.normal_softness);
        const Symmetric<F> linear =
            (a.response(rows.parent_arm) + b.response(rows.child_arm)).plus_diagonal(rows.stretch_softness);
        const Matrix3<F> coupling = a.lever(rows.parent_arm) + b.lever(rows.child_arm);
        twist_per_spin_ = (a.inverse_inertia + b.inverse_inertia + softness).inverse();
        carried_ = twist_per_spin_.whole() * coupling;
        impulse_per_velocity_ = (linear - Symmetric<F>::of(transposed(coupling) * carried_)).inverse();

        impulse_ = hinge.impulse * lanes::all<F>(warm_start);
        twist_ = hinge.twist * lanes::all<F>(warm_start);
        stretch_softness_ = rows.stretch_softness;
        velocity_ = rows.velocity - impulse_ * stretch_softness_;
        spin_ = rows.spin - softness * twist_;
    }

    /// Once all are set up.
    void start() { push(impulse_, twist_); }

    void solve() {
        const Motion<F> a = parent_.links.get(&LinkOf<F>::motion);
        const Motion<F> b = child_.links.get(&LinkOf<F>::motion);
        const Vector3<F> spin = a.spin - b.spin;
        const Vector3<F> spin_error = spin_ - spin;
        const Vector3<F> velocity_error = (velocity_ + b.velocity_at(child_.arm)) - a.velocity_at(parent_.arm);
        const Vector3<F> impulse = impulse_per_velocity_ * (velocity_error - transposed(carried_) * spin_error);
        const Vector3<F> twist = twist_per_spin_ * spin_error - carried_ * impulse;
        impulse_ += impulse;
        twist_ += twist;
        velocity_ -= impulse * stretch_softness_;
        // A soft row's aim falls with its impulse, and the rows have just been met: so the new aim is what they have.
        spin_ = spin + push(impulse, twist);
    }

    void finish() const {
        hinge_->impulse = flushed(impulse_);
        hinge_->twist = flushed(twist_);
    }

private:
    struct Side {
        Links links;
        Vector3<F> arm;
        Lightness<F> lightness;

        [[nodiscard]] Motion<F> answer(const Vector3<F>& impulse, const Vector3<F>& twist) const {
            return lightness.answer(impulse, cross(arm, impulse) + twist);
        }
    };

    /// Returns by how much the links' spins part.
    Vector3<F> push(const Vector3<F>& impulse, const Vector3<F>& twist) const {
        const Motion<F> b = child_.answer(impulse, twist);
        child_.links.subtract(&LinkOf<F>::motion, b);
        const Motion<F> a = parent_.answer(impulse, twist);
        parent_.links.add(&LinkOf<F>::motion, a);
        return a.spin + b.spin;
    }

    Side parent_;
    Side child_;
    Symmetric<F> impulse_per_velocity_;
    Symmetric<F> twist_per_spin_;
    Matrix3<F> carried_;
    F stretch_softness_{};
    Vector3<F> velocity_;  ///< These two are the aims.
    Vector3<F> spin_;
    Vector3<F> impulse_;  ///< These two are the sums so far.
    Vector3<F> twist_;
    HingeOf<F>* hinge_ = nullptr;
};

}  // namespace phasmid::block
