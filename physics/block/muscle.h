// What turns a hinge about each of its two axes, for eight axes at once: a muscle, a plain spring, or a lock.
//
// All three are a damped spring between the joint's angle and a commanded angle. Only a muscle moves its command, and
// a lock is a spring with no softness.
#pragma once

#include <algorithm>

#include "physics/block/wide.h"
#include "physics/body.h"

namespace phasmid::block {

/// The share of a rigid joint's or a contact's error that each physics step corrects.
inline constexpr float error_reduction = 0.2F;

/// The share of the last step's impulses with which a step starts.
inline constexpr float warm_start = 0.85F;

/// A spring as a row of the solver. Aiming for a speed, with some softness, makes it implicit, and so stable at any
/// stiffness.
struct RowLaw {
    float rate = 0;       ///< The speed to aim for, for each unit of deflection.
    float softness = 0;   ///< How far the speed may fall short of that, for each unit of impulse.
    float stiffness = 0;  ///< 0 if it is rigid, as it then stores no energy.

    /// Rigid, if there is no spring.
    static RowLaw of(const std::optional<Spring>& spring, float dt) {
        if (!spring) return {error_reduction / dt, 0, 0};
        // An implicit step damps by dt × stiffness of itself. That counts towards the spring's damping, and does not
        // come on top of it, so the spring is the same at any step size that is short enough.
        const double resistance = std::max(dt * spring->stiffness, spring->damping);
        return {static_cast<float>(spring->stiffness / resistance), static_cast<float>(1 / (dt * resistance)),
                static_cast<float>(spring->stiffness)};
    }
};

class alignas(64) Drives {
public:
    /// `direction` is -1 if the lane measures its angle the other way round from the muscle.
    void set(int lane, const std::optional<Muscle>& muscle, const std::optional<Spring>& flex, float direction,
             float dt);

    /// From -1 to 1. It does nothing to a lane that has no muscle.
    void set_signal(int lane, double signal) { goal_[lane] = static_cast<float>(signal) * laws_.reach[lane]; }

    /// Takes one physics step, given where each joint is and how far it moved in the last one. Returns the speeds that
    /// the solver should aim for.
    wide::Float8 pull(wide::Float8 angle, wide::Float8 moved, bool overshoots, float dt) {
        using namespace wide;
        const float rate = 1 / dt;
        const Float8 last_torque = laws_.resistance * (aim_ - moved * rate);
        work_ += __builtin_convertvector(abs(last_torque * moved), Double8);
        net_work_ += __builtin_convertvector(last_torque * moved, Double8);
        load_ += __builtin_convertvector(abs(last_torque) * dt, Double8);

        const Float8 spring = limit(laws_.rate * (command_ - angle), laws_.strongest_pull);
        // The command slows down in time to stop at the goal.
        const Float8 gap = goal_ - command_;
        const Float8 wanted = overshoots
                                  ? limit(gap * float{steps_per_second}, laws_.top_speed)
                                  : limit(gap * rate, min(laws_.top_speed, sqrt(2 * laws_.acceleration * abs(gap))));
        command_speed_ += limit(wanted - command_speed_, laws_.acceleration * dt);
        command_ += command_speed_ * dt;
        return aim_ = command_speed_ + spring;
    }

    /// As `pull` left the lane, at this angle. Until it gets a signal, its goal is its command.
    void restore(int lane, float angle, float command, float command_speed, float dt);

    [[nodiscard]] wide::Float8 softness() const { return laws_.softness; }
    [[nodiscard]] float command(int lane) const { return command_[lane]; }
    [[nodiscard]] float command_speed(int lane) const { return command_speed_[lane]; }
    [[nodiscard]] Effort effort(int lane) const { return {work_[lane], net_work_[lane], load_[lane]}; }
    /// Of a plain spring; 0 for a muscle or a lock.
    [[nodiscard]] float passive_stiffness(int lane) const { return laws_.passive_stiffness[lane]; }

private:
    /// What stays the same through a life.
    struct Laws {
        wide::Float8 reach{};
        wide::Float8 top_speed{};
        wide::Float8 acceleration{};
        wide::Float8 rate{};
        wide::Float8 softness{};
        wide::Float8 passive_stiffness{};
        wide::Float8 resistance{};      ///< A muscle's torque for each rad/s by which the joint misses its aim.
        wide::Float8 strongest_pull{};  ///< The aim at which its spring exerts all that it can.
    };

    Laws laws_;

    wide::Double8 work_{};
    wide::Double8 net_work_{};
    wide::Double8 load_{};

    wide::Float8 goal_{};
    wide::Float8 command_{};
    wide::Float8 command_speed_{};
    wide::Float8 aim_{};
};

}  // namespace phasmid::block
