// A joint that can move. What it asks for in a physics step serves both solvers.
//
// The pivot is the joint's first part. The bending axis is that part's z, fixed in the parent link; the rotating
// axis is the second part's x, fixed in the child. Six rows hold the links: three at the pivot, one about each axis,
// and one that keeps the two axes square.
#pragma once

#include "physics/block/link.h"
#include "physics/block/muscle.h"

namespace phasmid::block {

/// The square of the sine of the angle between a hinge's axes counts as at least this.
inline constexpr float least_squareness = 0.01F;

/// To within 2e-7 rad.
template <class F>
F angle_of(F y, F x) {
    constexpr float half_turn = 3.14159265F;
    const F rise = lanes::abs(y);
    const F run = lanes::abs(x);
    const F small = lanes::min(rise, run);
    const F large = lanes::max(lanes::max(rise, run), lanes::all<F>(1e-20F));
    // Past 22.5°, measure from the diagonal. The polynomial is a least-squares fit up to there.
    const auto is_wide = small > 0.41421356F * large;
    const F t = (is_wide ? small - large : small) / (is_wide ? small + large : large);
    const F t2 = t * t;
    F angle = t + t * t2 * (-0.33332759F + t2 * (0.19971945F + t2 * (-0.13824906F + t2 * 0.07903487F)));
    angle = is_wide ? angle + half_turn / 4 : angle;
    angle = rise > run ? half_turn / 2 - angle : angle;
    angle = x < 0 ? half_turn - angle : angle;
    return y < 0 ? -angle : angle;
}

/// The angle that equals `angle` up to whole turns and is nearest to `near`.
template <class F>
F unwrapped(F angle, F near) {
    constexpr float turn = 6.28318531F;
    constexpr float rounding = 0x1.8p23F;
    return angle + turn * (((near - angle) * (1 / turn) + rounding) - rounding);
}

/// A hinge as one of its links has it, in that link's own frame.
template <class F>
struct HingeEnd {
    Vector3<F> pivot;
    Vector3<F> axis;
    Vector3<F> reference;  ///< Where the other link's axis is at rest.
};

/// What the solver is asked for in a physics step. Speeds are the parent's less the child's.
template <class F>
struct HingeRows {
    /// From each link's centre to the midpoint of the two pivots. Pushing both links at that one point conserves
    /// angular momentum even while the joint gapes.
    Vector3<F> parent_arm;
    Vector3<F> child_arm;
    Vector3<F> velocity;
    Vector3<F> spin;
    Vector3<F> bend_axis;
    Vector3<F> rotate_axis;
    Vector3<F> normal;  ///< The one crossed with the other.
    F stretch_softness{};
    F bend_softness{};
    F rotate_softness{};
    F normal_softness{};  ///< Over the square of the normal's length.
};

/// Its two drives are kept beside it. Each measures its own link's angle against the other link, so the parent's has
/// the opposite of the joint's bend.
template <class F>
struct HingeOf {
    // What stays the same through a life.
    HingeEnd<F> parent;
    HingeEnd<F> child;
    RowLaw<F> stretch;
    RowLaw<F> flex;
    F slack_squared{};  ///< How far a springy pivot may open before that counts as a gap.

    // As of the last physics step.
    F gap_squared{};
    F squareness{};
    Vector3<F> impulse;  ///< These two were on the parent. The block solver starts from them.
    Vector3<F> twist;

    /// Measures the joint and steps its drives. The two `Among`s give its links.
    HingeRows<F> prepare(const auto& parents, const auto& children, DriveOf<F>& bend, DriveOf<F>& rotate,
                         bool overshoots, F dt, F rate, EffortOf<F>& effort) {
        struct Placed {
            Vector3<F> pivot;
            Vector3<F> axis;
            Vector3<F> reference;
            Vector3<F> curve;
        };
        const auto place = [](const auto& links, const HingeEnd<F>& end) {
            const Matrix3<F> axes = links.get(&LinkOf<F>::axes);
            const Vector3<F> pivot = axes * end.pivot;
            const Vector3<F> spin = links.get(&LinkOf<F>::motion).spin;
            return Placed{pivot, axes * end.axis, axes * end.reference, cross(spin, cross(spin, pivot))};
        };
        const Placed a = place(parents, parent);
        const Placed b = place(children, child);

        const Vector3<F> normal = cross(a.axis, b.axis);
        const auto pull = [&](DriveOf<F>& drive, F sine, F cosine) {
            return drive.pull(unwrapped(angle_of(sine, cosine), drive.angle), overshoots, dt, rate, effort);
        };
        const F bending = pull(bend, dot(normal, a.reference), dot(b.axis, a.reference));
        const F rotating = pull(rotate, -dot(normal, b.reference), dot(a.axis, b.reference));

        // The axes are pushed square by the tangent of their lean, so even a soft stick never lets them line up.
        const F lean = dot(a.axis, b.axis);
        squareness = lanes::max(1 - lean * lean, lanes::all<F>(least_squareness));
        const F over_squareness = 1 / squareness;

        const Vector3<F> gap =
            (children.get(&LinkOf<F>::centre) - parents.get(&LinkOf<F>::centre)) + (b.pivot - a.pivot);
        gap_squared = dot(gap, gap);
        const Vector3<F> half_gap = gap * lanes::all<F>(0.5F);
        return {.parent_arm = a.pivot + half_gap,
                .child_arm = b.pivot - half_gap,
                // Pivots move on arcs, and the solver sees only the tangents. Allowing for the curve keeps fast joints
                // closed.
                .velocity = (b.curve - a.curve) * (0.5F * dt) + gap * stretch.rate,
                .spin = a.axis * bending - b.axis * rotating - normal * (flex.rate * lean * over_squareness),
                .bend_axis = a.axis,
                .rotate_axis = b.axis,
                .normal = normal,
                .stretch_softness = stretch.softness,
                .bend_softness = bend.law.softness,
                .rotate_softness = rotate.law.softness,
                .normal_softness = flex.softness * over_squareness};
    }
};

}  // namespace phasmid::block
