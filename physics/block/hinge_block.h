// All six rows of a hinge, solved at once. It is in a header so that the solver's loops can inline it.
//
// Symbols, for link i (1 is the side whose lane it is, and 2 the other), all in the world's axes:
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
// u* and w* are the aims, `Rows::velocity` and `Rows::spin` in hinge.h. s and S are the softnesses that make a row an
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
// K is inverted once in each physics step, through the Schur complement of C. With D = C⁻¹ B, which is `carried`:
//
//   K⁻¹ = |  P    -Qᵀ         |     P = (A - Bᵀ D)⁻¹     `impulse_per_velocity`
//         | -Q     C⁻¹ + D Qᵀ |     Q = D P              `counter_twist`
//
// A pass takes the errors e = (u* - s p - u, w* - S t - w), adds K⁻¹ e to (p, t), and applies that change:
//
//   Δvᵢ = ±Δp / mᵢ,    Δωᵢ = ±Iᵢ⁻¹ (rᵢ × Δp + Δt)
//
// That meets all six rows exactly, until a neighbour's pass disturbs them. No row is clamped: a muscle's strength
// limits its aim instead. Sources: E. Catto, "Iterative Dynamics with Temporal Coherence" (2005), for the passes and
// the warm start, and his "Soft Constraints" (2011) for the softness.
#pragma once

#include "physics/block/hinge.h"

namespace phasmid::block {

/// Each `Float8` here is two three-vectors: the parent's, and then the child's.
class alignas(32) HingeBlock {
public:
    /// Sets up one block for each hinge of the group. `blocks` must have room for a full group.
    static void set_up(HingeGroup& group, HingeBlock* blocks) {
        using wide::Matrix;
        const HingeGroup::Rows& rows = group.rows();
        const wide::Vector& r = rows.arm;
        const Matrix inertia =
            symmetric(wide::gather_matrix([&](int lane) -> const auto& { return group.link(lane).inverse_inertia; }));
        const Matrix lever{inertia.y * r.z - inertia.z * r.y, inertia.z * r.x - inertia.x * r.z,
                           inertia.x * r.y - inertia.y * r.x};
        const Matrix swing = wide::symmetric({cross(lever.x, r), cross(lever.y, r), cross(lever.z, r)});
        const Matrix own_softness = outer(rows.axis, group.drives().softness());
        const Matrix softness = own_softness + swapped(own_softness) + outer(rows.normal, rows.normal_softness);

        const Float8 inverse_mass = group.inverse_mass();
        const Matrix linear =
            plus_diagonal(swing + swapped(swing), inverse_mass + wide::swapped(inverse_mass) + rows.stretch_softness);
        const Matrix coupling = lever + swapped(lever);
        const Matrix angular_inverse = inverse_of_symmetric(inertia + swapped(inertia) + softness);
        const Matrix carried = angular_inverse * coupling;
        const Matrix impulse_per_velocity = inverse_of_symmetric(symmetric(linear - transposed(coupling) * carried));
        const Matrix counter_twist = carried * impulse_per_velocity;

        deal(lever, blocks, &HingeBlock::spin_per_impulse_);
        deal(inertia, blocks, &HingeBlock::spin_per_twist_);
        deal(impulse_per_velocity, blocks, &HingeBlock::impulse_per_velocity_);
        deal(counter_twist, blocks, &HingeBlock::counter_twist_per_velocity_);
        deal(transposed(counter_twist), blocks, &HingeBlock::counter_impulse_per_spin_);
        deal(symmetric(angular_inverse + carried * transposed(counter_twist)), blocks, &HingeBlock::twist_per_spin_);

        const wide::Pairs arms = to_pairs(r);
        const wide::Pairs velocities = to_pairs(rows.velocity);
        const wide::Pairs spins = to_pairs(rows.spin - softness * wide::from_pairs(group.twists) * warm_start);
        for (int i = 0; i < group.size(); ++i) {
            HingeBlock& block = blocks[i];
            const int child = i + HingeGroup::capacity;
            block.parent_ = &group.link(i).motion;
            block.child_ = &group.link(child).motion;
            block.inverse_mass_ = group.paired_inverse_mass(i);
            block.stretch_softness_ = rows.stretch_softness[i];
            block.arm_ = arms[i];
            block.velocity_ = velocities[i];
            block.spin_ = spins[i];
            block.impulse_ = &group.impulses[i];
            block.twist_ = &group.twists[i];
            block.push(*block.impulse_ *= warm_start, *block.twist_ *= warm_start);
        }
    }

    void solve() {
        const Float8 spin = wide::join(parent_->spin, child_->spin);
        const Float8 point_velocity = wide::join(parent_->velocity, child_->velocity) + cross(spin, arm_);
        const Float8 velocity_error = velocity_ + (wide::swapped(point_velocity) - point_velocity);
        const Float8 spin_error = spin_ + (wide::swapped(spin) - spin);
        const Float8 impulse = impulse_per_velocity_ * velocity_error - counter_impulse_per_spin_ * spin_error;
        const Float8 twist = twist_per_spin_ * spin_error - counter_twist_per_velocity_ * velocity_error;
        *impulse_ += impulse;
        *twist_ += twist;
        // A soft row's aim falls with its impulse, and the rows have just been met: so the new aim is what they have.
        const Float8 new_spin = push(impulse, twist);
        spin_ = new_spin - wide::swapped(new_spin);
    }

private:
    using Float8 = wide::Float8;

    template <int A, int B, int C>
    static Float8 shuffle(Float8 v) {
        return __builtin_shufflevector(v, v, A, B, C, 3, A + 4, B + 4, C + 4, 7);
    }

    static Float8 cross(Float8 a, Float8 b) {
        return shuffle<1, 2, 0>(a) * shuffle<2, 0, 1>(b) - shuffle<2, 0, 1>(a) * shuffle<1, 2, 0>(b);
    }
    static wide::Vector cross(const wide::Vector& a, const wide::Vector& b) { return wide::cross(a, b); }

    /// Two 3×3 matrices, by columns.
    struct MatrixPair {
        Float8 x;
        Float8 y;
        Float8 z;

        Float8 operator*(Float8 v) const {
            return x * shuffle<0, 0, 0>(v) + y * shuffle<1, 1, 1>(v) + z * shuffle<2, 2, 2>(v);
        }
    };

    /// Gives each of four blocks its two lanes of `m`.
    static void deal(const wide::Matrix& m, HingeBlock* blocks, MatrixPair HingeBlock::* field) {
        const wide::Pairs x = to_pairs(m.x);
        const wide::Pairs y = to_pairs(m.y);
        const wide::Pairs z = to_pairs(m.z);
#pragma GCC unroll 4
        for (int i = 0; i < HingeGroup::capacity; ++i) blocks[i].*field = {x[i], y[i], z[i]};
    }

    /// Returns the links' new spins.
    Float8 push(Float8 impulse, Float8 twist) {
        const Float8 velocity = wide::join(parent_->velocity, child_->velocity) + inverse_mass_ * impulse;
        const Float8 spin =
            wide::join(parent_->spin, child_->spin) + (spin_per_impulse_ * impulse + spin_per_twist_ * twist);
        *parent_ = {wide::low(velocity), wide::low(spin)};
        *child_ = {wide::high(velocity), wide::high(spin)};
        velocity_ -= stretch_softness_ * impulse;
        return spin;
    }

    MatrixPair impulse_per_velocity_;
    MatrixPair counter_impulse_per_spin_;
    MatrixPair counter_twist_per_velocity_;
    MatrixPair twist_per_spin_;
    MatrixPair spin_per_impulse_;
    MatrixPair spin_per_twist_;
    Float8 inverse_mass_;
    Float8 arm_;
    Float8 velocity_;  ///< These two are the aims.
    Float8 spin_;
    Float8* impulse_;  ///< These two are the sums so far, kept by the hinge's group.
    Float8* twist_;
    Motion* parent_;
    Motion* child_;
    float stretch_softness_;
};

}  // namespace phasmid::block
