// Buoyancy, and the drag that makes swimming possible.
#pragma once

#include <span>

#include "physics/block/link.h"

namespace phasmid::block {

/// A point goes from dry to wet over this depth, centred on the surface, so that floating bodies come to rest.
inline constexpr float wetting_depth = 0.2F;

template <class F>
F wetness(F depth) {
    return lanes::max(lanes::min(depth * (1 / wetting_depth) + 0.5F, lanes::all<F>(1.F)), F{});
}

/// A mass of a link, in that link's frame. All zeros, it does nothing.
template <class F>
struct BuoyOf {
    Vector3<F> point;
    F displacement{};  ///< kg of water
};

/// A stick, likewise. Drag acts at Gauss's two points, which sum a linear drag along it exactly.
template <class F>
struct PaddleOf {
    Vector3<F> middle;
    Vector3<F> direction;
    F half_length{};
    F mobility{};  ///< The greater of the two points'.
};

inline constexpr float gauss_point = 0.57735027F;  ///< Of the half length, from the middle.

template <class F>
struct Water {
    F level{};
    F drag_across{};  ///< These two are times the length of a physics step.
    F drag_along{};
    F viscosity{};

    /// Gives the link the water's impulse for one physics step, in which things gain `fall` m/s.
    void apply(LinkOf<F>& link, std::span<const PaddleOf<F>> paddles, std::span<const BuoyOf<F>> buoys, F fall) const {
        // The drag of one physics step may take at most this multiple of a link's velocity. From 2 on it would add
        // energy.
        constexpr float most_braking = 1.5F;
        const F depth = level - link.centre.z;

        // Every point sees the link's velocity as it was, so that the order of the points cannot twist it.
        Vector3<F> impulse;
        Vector3<F> twist;
        F braking{};
        for (const PaddleOf<F>& paddle : paddles) {
            const Vector3<F> middle = link.axes * paddle.middle;
            const Vector3<F> axis = link.axes * paddle.direction;
            const Vector3<F> offset = axis * (paddle.half_length * gauss_point);
            const F speed_along = dot(link.motion.velocity_at(middle), axis);
            const Vector3<F> along = axis * speed_along;
            const auto drag_at = [&](const Vector3<F>& arm) {
                const Vector3<F> across = link.motion.velocity_at(arm) - along;
                const F wet_length = paddle.half_length * wetness(depth - arm.z);
                const F resistance_across = drag_across * wet_length * (length(across) + viscosity);
                const F resistance_along = drag_along * wet_length * (lanes::abs(speed_along) + viscosity);
                const Vector3<F> drag = across * resistance_across + along * resistance_along;
                impulse -= drag;
                twist -= cross(arm, drag);
                braking += paddle.mobility * lanes::max(resistance_across, resistance_along);
            };
            drag_at(middle - offset);
            drag_at(middle + offset);
        }
        const F share = most_braking / lanes::max(braking, lanes::all<F>(most_braking));
        impulse = impulse * share;
        twist = twist * share;

        for (const BuoyOf<F>& buoy : buoys) {
            const Vector3<F> arm = link.axes * buoy.point;
            const F lift = fall * buoy.displacement * wetness(depth - arm.z);
            impulse.z += lift;
            twist.x += arm.y * lift;
            twist.y -= arm.x * lift;
        }
        link.push(impulse, twist);
    }
};

}  // namespace phasmid::block
