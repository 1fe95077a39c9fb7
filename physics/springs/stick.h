// The springs between two parts, and the muscles that move their rest angles.
#pragma once

#include "physics/settings.h"
#include "physics/springs/part.h"

namespace phasmid::springs {

inline constexpr double stretch_stiffness = 0.15;
inline constexpr double flex_stiffness = 0.2;

/// As `Effort`.
template <class F>
struct EffortOf {
    F work{};
    F net_work{};
    F load{};
};

template <class F>
struct MuscleOf {
    F is_there{};  ///< 1 or 0.
    F reach{};
    F top_speed{};
    F firmness{};  ///< Its power, as far as that makes it yield less.

    F offset{};  ///< From the joint's rest angle.
    F speed{};
    F load{};  ///< Twice the sine of the angle by which the joint is ahead of the offset.

    /// Moves it by one step, against the load of the last.
    void drive(F signal, EffortOf<F>& effort) {
        constexpr double top_acceleration = 0.01;
        constexpr double yielding = 0.4;
        // Of the flex spring, in N m for each unit of load.
        constexpr double torque_of_load = flex_stiffness * steps_per_second * steps_per_second;
        const auto within = [](F value, F low, F high) { return lanes::max(lanes::min(high, value), low); };

        F wanted = within(reach * signal - offset, -top_speed, top_speed);
        wanted = within(wanted + yielding * load / firmness, -top_speed, top_speed);
        wanted = within(wanted, -reach - offset, reach - offset);
        speed += within(wanted - speed, lanes::all<F>(-top_acceleration), lanes::all<F>(top_acceleration));
        const F moved = within(speed, lanes::min(wanted, F{}), lanes::max(wanted, F{}));
        offset += moved;

        const F torque = -torque_of_load * load;
        effort = {effort.work + lanes::abs(torque * moved), effort.net_work + torque * moved,
                  effort.load + lanes::abs(torque) * step_seconds};
    }
};

/// Its two muscles are kept beside it.
template <class F>
struct StickOf {
    F stiffness{};
    Vector3<F> offset;  ///< In the second part's frame.
    F rest_roll{};      ///< These two are angles of that frame, in the first part's.
    F rest_yaw{};

    series::SinCos<F> roll{};  ///< The same three, with the muscles' offsets.
    series::SinCos<F> pitch{};
    series::SinCos<F> yaw{};
    Vector3<F> last_gap;
    Matrix3<F> last_error;

    /// Adds its forces and torques for one step to its two parts, which the two `Among`s give.
    void pull(const auto& firsts, const auto& seconds, MuscleOf<F>& bend, MuscleOf<F>& rotate, const F* water_level) {
        using Part = PartOf<F>;
        const F stretch_damping = lanes::all<F>(0.1);
        const F flex_damping = lanes::all<F>(0.02);
        const bool bends = lanes::any(bend.is_there > 0);
        const bool rotates = lanes::any(rotate.is_there > 0);
        if (bends) yaw = series::sin_cos(rest_yaw + bend.offset);
        if (rotates) roll = series::sin_cos(rest_roll + rotate.offset);

        const Matrix3<F> first_frame = firsts.get(&Part::frame);
        const Matrix3<F> frame = seconds.get(&Part::frame);
        const Matrix3<F> wanted = first_frame * frame_from(roll, pitch, yaw);
        const Vector3<F> from = firsts.get(&Part::position);
        const Vector3<F> to = seconds.get(&Part::position);
        const Vector3<F> arm = wanted * offset;
        const Vector3<F> gap = (to - from) - arm;
        const Vector3<F> force = stiffness * gap + stretch_damping * (gap - last_gap);
        last_gap = gap;

        const auto turn = [&](const Vector3<F>& axis, const Vector3<F>& wanted_axis, Vector3<F>& last) {
            const Vector3<F> error = axis - wanted_axis;
            const Vector3<F> change = error - last;
            last = error;
            return cross(wanted_axis, lanes::all<F>(flex_stiffness) * error + flex_damping * change);
        };
        const Vector3<F> torque = turn(frame.x, wanted.x, last_error.x) + turn(frame.y, wanted.y, last_error.y) +
                                  turn(frame.z, wanted.z, last_error.z);

        Vector3<F> on_first = force;
        Vector3<F> on_second = -force;
        if (water_level != nullptr) {
            on_first += drag(firsts.get(&Part::velocity), to - from, from.z < *water_level);
            on_second += drag(seconds.get(&Part::velocity), to - from, to.z < *water_level);
        }
        firsts.add(&Part::load, {on_first, cross(arm, on_first) + torque});
        seconds.add(&Part::load, {on_second, -torque});

        // `|` moves the second part's x axis along `swing`.
        const Vector3<F> swing = first_frame.y * yaw.cos - first_frame.x * yaw.sin;
        const auto has_muscle = bend.is_there + rotate.is_there > 0;
        bend.load = has_muscle ? 2 * dot(frame.x, swing) : F{};
        rotate.load = has_muscle ? -2 * dot(frame.z, wanted.y) : F{};
    }

    /// Of water, on one end.
    static Vector3<F> drag(const Vector3<F>& velocity, const Vector3<F>& run, lanes::Mask<F> is_wet) {
        const F water_drag = lanes::all<F>(0.2);
        const Vector3<F> across = velocity - run * (dot(velocity, run) / dot(run, run));
        return pick(is_wet && dot(run, run) != 0, -water_drag * across, Vector3<F>{});
    }
};

}  // namespace phasmid::springs
