// What turns a hinge about one of its two axes: a muscle, a plain spring, or a lock.
//
// All three are a damped spring between the joint's angle and a commanded angle. Only a muscle moves its command, and
// a lock is a spring with no softness.
#pragma once

#include "base/lanes.h"
#include "physics/settings.h"

namespace phasmid::block {

/// The share of a rigid joint's or a contact's error that each physics step corrects.
inline constexpr float error_reduction = 0.2F;

/// The share of the last step's impulses with which a step starts.
inline constexpr float warm_start = 0.85F;

/// A spring as a row of the solver. Aiming for a speed, with some softness, makes it implicit, and so stable at any
/// stiffness.
template <class F>
struct RowLaw {
    F rate{};      ///< The speed to aim for, for each unit of deflection.
    F softness{};  ///< How far the speed may fall short of that, for each unit of impulse.
};

/// As `Effort`, since the step began.
template <class F>
struct EffortOf {
    F work{};
    F net_work{};
    F torques{};  ///< Their sizes, added up over the physics steps.
};

template <class F>
struct DriveOf {
    // What stays the same through a life.
    RowLaw<F> law;
    F top_speed{};
    F acceleration{};
    F resistance{};      ///< A muscle's torque for each rad/s by which the joint misses its aim. 0 for all else.
    F strongest_pull{};  ///< The aim at which its spring exerts all that it can.

    F angle{};  ///< Counted on past ±180°.
    F goal{};
    F command{};
    F command_speed{};
    F aim{};

    /// Takes one physics step, given where the joint is now. Returns the speed that the solver should aim for.
    F pull(F new_angle, bool overshoots, F dt, F rate, EffortOf<F>& effort) {
        using lanes::abs;
        using lanes::limit;
        const F moved = new_angle - angle;
        angle = new_angle;
        const F spring = limit(law.rate * (command - angle), strongest_pull);
        const auto is_muscle = resistance > 0;
        if (!lanes::any(is_muscle)) return aim = spring;

        const F last_torque = resistance * (aim - moved * rate);
        const F work = last_torque * moved;
        effort.work = is_muscle ? effort.work + abs(work) : effort.work;
        effort.net_work = is_muscle ? effort.net_work + work : effort.net_work;
        effort.torques = is_muscle ? effort.torques + abs(last_torque) : effort.torques;

        // The command slows down in time to stop at the goal.
        const F gap = goal - command;
        const F wanted = overshoots
                             ? limit(gap * float{steps_per_second}, top_speed)
                             : limit(gap * rate, lanes::min(top_speed, lanes::sqrt(2 * acceleration * abs(gap))));
        command_speed += limit(wanted - command_speed, acceleration * dt);
        command += command_speed * dt;
        return aim = command_speed + spring;
    }
};

}  // namespace phasmid::block
